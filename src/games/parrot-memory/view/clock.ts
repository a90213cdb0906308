import type { ReactiveController } from 'lit';
import type { GameHost } from '../../../core/game-controller.js';
import { Timer } from '../../../core/timer.js';
import type { MemoryController } from '../controller.js';
import type { Wording } from './text.js';

/** Shows the time. A tick rewrites one text node, and there is none while nobody can see it. */
export class Clock implements ReactiveController {
  readonly #timer: Timer;
  #node: Text | undefined;
  #observer: IntersectionObserver | undefined;
  #isInView = false;

  constructor(
    private readonly host: GameHost,
    private readonly game: MemoryController,
    private readonly text: Wording,
  ) {
    this.#timer = new Timer(host);
    host.addController(this);
  }

  /** The reading, to be put in a template. */
  get node(): Text {
    return (this.#node ??= new Text());
  }

  hostConnected(): void {
    this.#observer = new IntersectionObserver((entries) => {
      this.#isInView = entries.at(-1)?.isIntersecting ?? false;
      this.#tick();
    });
    this.#observer.observe(this.host);
    document.addEventListener('visibilitychange', this.#tick);
  }

  hostUpdated(): void {
    this.#tick();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    document.removeEventListener('visibilitychange', this.#tick);
  }

  readonly #tick = (): void => {
    const { elapsed, seconds } = this.game;
    const reading = this.text('clock', { count: seconds });
    if (this.node.data !== reading) this.node.data = reading;
    if (elapsed === undefined || !this.#isInView || document.hidden) this.#timer.cancel();
    else this.#timer.start(1000 - (elapsed % 1000), this.#tick);
  };
}
