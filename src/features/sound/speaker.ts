import { synthesise, type Tone } from './synth.js';

/** Longer than any effect, and than the pause between two moves of a quick player. */
const REST_MS = 3000;

/** An audio context that is open only while there is something to hear, as one drains a battery. */
export class Speaker {
  #context: AudioContext | undefined;
  #restTimer: ReturnType<typeof setTimeout> | undefined;

  /** @param isBusy Whether more is to come. Safari opens no new context without a new gesture. */
  constructor(private readonly isBusy: () => boolean) {}

  /** Gets ready to play, which takes a sound card a moment. */
  wake(): AudioContext | undefined {
    if (typeof AudioContext === 'undefined') return undefined;
    const context = (this.#context ??= new AudioContext());
    // It is refused if the context is closed first.
    if (context.state !== 'running') context.resume().catch(() => {});
    this.#restLater();
    return context;
  }

  play(tones: readonly Tone[]): void {
    const context = this.wake();
    if (context) synthesise(context, tones);
  }

  /** Cuts off whatever is sounding. */
  close(): void {
    clearTimeout(this.#restTimer);
    void this.#context?.close();
    this.#context = undefined;
  }

  #restLater(): void {
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => (this.isBusy() ? this.#restLater() : this.close()), REST_MS);
  }
}
