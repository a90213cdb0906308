import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Side } from '../../content/rules/faces.js';
import type { BrokenMedia, Reporter } from '../../content/view/media.js';
import { Loader } from '../../loading/loader.js';
import type { Speech } from './speech.js';
import { speechModule } from './speech.on-demand.js';

/** Sounds faces one at a time: a face's recording or else, with `speak`, its words. */
export class Voice implements ReactiveController {
  readonly #loader;
  #recording: HTMLAudioElement | undefined;
  #speech: Speech | undefined;

  /** @param complete Gives a face the words and the language that it has from its surroundings. */
  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement & { readonly speak: boolean },
    private readonly game: Reporter & { refresh(): void },
    private readonly broken: BrokenMedia,
    private readonly complete: (face: Side) => Side & { lang: string },
  ) {
    this.#loader = new Loader(game, speechModule);
    host.addController(this);
  }

  canPlay(face: Side): boolean {
    return Boolean(this.#recordingOf(face) ?? this.#requestSpeech()?.canSay(this.complete(face)));
  }

  play(face: Side): void {
    const [address, speech] = [this.#recordingOf(face), this.#requestSpeech()];
    if (!this.host.isConnected || !(address ?? speech)) return;
    this.stop();
    if (!address) return speech?.say(this.complete(face));
    this.#recording = new Audio(address);
    this.#recording.onerror = () => this.broken.add('sound', address);
    // A sound that is cut short, or that the browser won't play before a click, is no fault.
    this.#recording.play().catch(() => undefined);
  }

  stop(): void {
    this.#recording?.pause();
    this.#speech?.stop();
  }

  hostUpdated(): void {
    // Asking early lets the voices be listed before there is anything to say.
    this.#requestSpeech();
  }

  hostDisconnected(): void {
    this.stop();
  }

  #recordingOf({ audio }: Side): string | undefined {
    return audio && !this.broken.has(audio) ? audio : undefined;
  }

  #requestSpeech(): Speech | undefined {
    const module = this.host.speak ? this.#loader.request() : undefined;
    return module && (this.#speech ??= new module.Speech(this.host, this.game));
  }
}
