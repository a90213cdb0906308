import type { ReactiveController } from 'lit';
import type { GameHost } from '../../../element/game-controller.js';
import { Timer } from '../../../element/timer.js';
import type { MemoryController } from '../controller.js';
import type { MemoryWording } from './texts.js';

/** Shows the time. A tick touches only its own text, and there is none while nobody can see it. */
export class ClockReadout implements ReactiveController {
  readonly #timer: Timer;
  #node: HTMLElement | undefined;
  #observer: IntersectionObserver | undefined;
  #isInView = false;

  constructor(
    private readonly host: GameHost,
    private readonly game: MemoryController,
    private readonly text: MemoryWording,
  ) {
    this.#timer = new Timer(host);
    host.addController(this);
  }

  /** The reading, to be put in a template. */
  get node(): HTMLElement {
    return (this.#node ??= Object.assign(document.createElement('span'), { className: 'reading' }));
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
    const { node } = this;
    if (node.textContent !== reading) {
      node.textContent = reading;
      // Its box has a size of its own, so a tick lays out nothing else until there is a new digit.
      node.style.width = `${reading.length}ch`;
    }
    if (elapsed === undefined || !this.#isInView || !node.isConnected || document.hidden)
      this.#timer.cancel();
    else this.#timer.start(1000 - (elapsed % 1000), this.#tick);
  };
}
