import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Face } from '../../../content/rules/faces.js';
import type { BrokenMedia } from '../../../content/view/media.js';
import type { MemoryController } from '../controller.js';

/** What says the faces that have no recording. */
export interface Speaker {
  say(face: Face): void;
  canSay(face: Face): boolean;
  stop(): void;
}

/** Sounds each card as it turns, one at a time: its recording, or else its words. */
export class Voice implements ReactiveController {
  #recording: HTMLAudioElement | undefined;
  #speaking: Speaker | undefined;
  #board: object | undefined;

  /** @param speaker Gives none unless the cards are to be spoken. */
  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly game: MemoryController,
    private readonly broken: BrokenMedia,
    private readonly speaker: () => Speaker | undefined,
  ) {
    host.addController(this);
    game.store.cues.add((cue) => {
      const face = cue === 'flip' && game.faceAt(game.turned.at(-1) ?? -1);
      if (face) this.play(face);
    });
  }

  canPlay(face: Face): boolean {
    return Boolean(this.#recordingOf(face) ?? this.speaker()?.canSay(face));
  }

  play(face: Face): void {
    const [address, speaker] = [this.#recordingOf(face), this.speaker()];
    if (!this.host.isConnected || !(address ?? speaker)) return;
    this.#stop();
    this.#board = this.game.board;
    if (!address) return (this.#speaking = speaker)?.say(face);
    this.#recording = new Audio(address);
    this.#recording.onerror = () => this.broken.add('sound', address);
    // A sound that is cut short, or that the browser won't play before a click, is no fault.
    this.#recording.play().catch(() => undefined);
  }

  hostUpdated(): void {
    // Asking early lets the voices be listed before the first card turns.
    this.speaker();
    if (this.#board !== this.game.board) this.#stop();
  }

  hostDisconnected(): void {
    this.#stop();
  }

  #recordingOf({ audio }: Face): string | undefined {
    return audio && !this.broken.has(audio) ? audio : undefined;
  }

  #stop(): void {
    this.#recording?.pause();
    this.#speaking?.stop();
  }
}
