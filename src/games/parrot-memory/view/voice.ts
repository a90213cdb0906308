import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { MemoryController } from '../controller.js';

/** Plays the sounds of an author's cards, one at a time. */
export class Voice implements ReactiveController {
  readonly #broken = new Set<string>();
  #playing: HTMLAudioElement | undefined;
  #board: object | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly game: MemoryController,
  ) {
    host.addController(this);
    game.store.cues.add((cue) => {
      if (cue === 'flip') this.#play(game.faceAt(game.turned.at(-1) ?? -1)?.audio);
    });
  }

  #play(address: string | undefined): void {
    if (!address || this.#broken.has(address) || !this.host.isConnected) return;
    this.#playing?.pause();
    this.#board = this.game.board;
    this.#playing = new Audio(address);
    this.#playing.onerror = () => this.#fail(address);
    // A sound that is cut short, or that the browser won't play before a click, is no fault.
    this.#playing.play().catch(() => undefined);
  }

  hostUpdated(): void {
    if (this.#board !== this.game.board) this.#playing?.pause();
  }

  hostDisconnected(): void {
    this.#playing?.pause();
  }

  #fail(address: string): void {
    if (this.#broken.has(address)) return;
    this.#broken.add(address);
    this.game.fail(
      'content',
      `The sound "${address.slice(0, 200)}" didn't load: check its address.`,
    );
  }
}
