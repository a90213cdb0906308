import type { ReactiveControllerHost } from 'lit';
import { Loader } from '../../loading/loader.js';
import type { Side } from '../rules/faces.js';
import { richFacesModule } from './rich-faces.on-demand.js';
import { BrokenMedia, type Reporter } from './media.js';

const DRAWING = /^data:image\/svg\+xml,%3Csvg/;

/** Fetches the pictures of an author's faces, and knows which have loaded and which are broken. */
export class FaceMedia {
  /** Whoever plays the faces' sounds notes the broken ones here too. */
  readonly broken: BrokenMedia;
  protected readonly loaded = new Set<string>();
  protected readonly rich;
  readonly #asked = new Set<string>();
  readonly #drawings = new Map<string, string>();

  constructor(
    protected readonly host: ReactiveControllerHost & Element,
    game: Reporter,
  ) {
    this.broken = new BrokenMedia(game);
    this.rich = new Loader(
      { refresh: () => host.requestUpdate(), fail: (code, message) => game.fail(code, message) },
      richFacesModule,
    );
  }

  /** Fetches what a face needs before it is shown, without putting it in the DOM. */
  preload({ image }: Side): void {
    if (!image || this.#asked.has(image)) return;
    this.#asked.add(image);
    Object.assign(new Image(), {
      onload: () => this.loaded.add(image),
      onerror: () => this.broken.add('picture', image),
      src: this.pictureAddress(image),
    });
  }

  /** Where a face's `image` is shown from. A drawing's address takes in what the page lends it. */
  pictureAddress(image: string): string {
    const rich = DRAWING.test(image) && this.rich.request();
    if (rich && !this.#drawings.has(image)) {
      // An address that leads nowhere fails as any broken picture does.
      this.#drawings.set(image, rich.completeDrawing(this.host, image) ?? 'data:,');
    }
    return this.#drawings.get(image) ?? image;
  }
}
