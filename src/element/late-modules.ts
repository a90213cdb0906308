import type { CSSResult } from 'lit';
import { addStyles, type StyledElement } from '../design/styled-element.js';
import type { Late, OnDemand } from '../loading/on-demand.js';
import { afterPaint } from './after-paint.js';

/**
 * Fetches what a game can be played without, such as its scenery, once its first screen is painted.
 * What hasn't come is asked for again at each move or press.
 */
export class LateModules {
  readonly #missing = new Set<OnDemand<object>>();

  constructor(
    private readonly host: StyledElement,
    private readonly report: (message: string) => void,
  ) {
    for (const type of ['game-move', 'click']) host.addEventListener(type, () => this.load());
  }

  /** A module's `styles` are added to the game's. */
  readonly get: Late = (source) => {
    const module: { styles?: CSSResult } | undefined = source.module;
    if (module?.styles) addStyles(this.host, [module.styles]);
    if (!module && !this.#missing.has(source)) {
      this.#missing.add(source);
      afterPaint(() => this.#fetch(source));
    }
    return source.module;
  };

  /** Fetches all that is missing now. The promise never rejects. */
  load(): Promise<unknown> | undefined {
    return this.#missing.size ? Promise.all([...this.#missing].map(this.#fetch)) : undefined;
  }

  readonly #fetch = (source: OnDemand<object>): Promise<unknown> =>
    source.load().then(
      () => this.#missing.delete(source) && this.host.requestUpdate(),
      (error: Error) => this.report(error.message),
    );
}
