import type { ReactiveController } from 'lit';
import type { GameHost } from './game-controller.js';
import { hasScriptsToRun } from './host-page/page-load.js';
import { Timer } from './timer.js';

/** A question for `prompt`, `confirm` or `alert`. */
export interface NativePrompt {
  /** A dialog freezes the page, so what it is about gets this long to be painted first. */
  readonly delay: number;
  /** When this changes, the delay starts again. */
  readonly topic?: unknown;
  ask(): void;
}

/** A game further down the page counts as shown; one that isn't laid out at all doesn't. */
const WHOLE_PAGE = '1000000px';

/** Opens a game's native dialogs, but only while the page is ready and the game is shown. */
export class NativePrompts implements ReactiveController {
  readonly #timer: Timer;
  #topic: unknown;
  #observer: IntersectionObserver | undefined;
  #isLaidOut = false;

  /** @param due Gives the question to ask next, if there is one. */
  constructor(
    private readonly host: GameHost,
    private readonly due: () => NativePrompt | undefined,
  ) {
    this.#timer = new Timer(host);
    host.addController(this);
  }

  hostUpdated(): void {
    const prompt = this.host.isConnected && !hasScriptsToRun() ? this.due() : undefined;
    if (prompt) this.#observer ??= this.#observe();
    if (!prompt || !this.#isShown) return this.#timer.cancel();
    if (this.#timer.pending && prompt.topic === this.#topic) return;
    this.#topic = prompt.topic;
    this.#timer.start(prompt.delay, () => {
      if (this.#isShown) this.due()?.ask();
      // An answer that wasn't valid leaves the question due, and the update asks it again.
      this.#update();
    });
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
    this.#isLaidOut = false;
    document.removeEventListener('visibilitychange', this.#update);
  }

  /** Browsers answer a hidden tab's dialogs themselves, with no. */
  get #isShown(): boolean {
    return this.#isLaidOut && !document.hidden && !this.host.matches(':disabled');
  }

  #observe(): IntersectionObserver {
    const observer = new IntersectionObserver(
      (entries) => {
        this.#isLaidOut = entries.at(-1)?.isIntersecting ?? false;
        this.#update();
      },
      { rootMargin: WHOLE_PAGE },
    );
    observer.observe(this.host);
    document.addEventListener('visibilitychange', this.#update);
    return observer;
  }

  readonly #update = (): void => this.host.requestUpdate();
}
