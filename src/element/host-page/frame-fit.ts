import type { ReactiveController, ReactiveElement } from 'lit';

/** What decides a game's height. The frame's styles do the rest. */
type Fit = 'content' | 'viewport' | 'box';

/** A game's usual height, in `em`. */
export const USUAL_HEIGHT = 37.5;

/**
 * Tells the frame whether it has a box to fill, or may grow with its content. Styles can't find
 * that out: only a container that ignores its content can be asked about its height.
 */
export class FrameFit implements ReactiveController {
  #observer: ResizeObserver | undefined;
  #measuredSize = '';

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer ??= new ResizeObserver(() => this.#onResize());
    this.#observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#measuredSize = '';
  }

  hostUpdated(): void {
    if (!this.#frame?.dataset.fit) this.#refit();
  }

  get #frame(): HTMLElement | null {
    return this.host.shadowRoot?.querySelector('.frame-room') ?? null;
  }

  get #size(): string {
    return `${this.host.offsetWidth} ${this.host.offsetHeight}`;
  }

  #onResize(): void {
    const frame = this.#frame;
    // An observer's first call comes just after the first drawing has been measured.
    if (!frame || this.#size === this.#measuredSize) return;
    const fit = this.#measure(frame);
    // Out of its box a game may grow, and an observer mustn't resize what it observes.
    if (frame.dataset.fit === 'box' && fit !== 'box') requestAnimationFrame(() => this.#refit());
    else frame.dataset.fit = fit;
  }

  #refit(): void {
    const frame = this.#frame;
    if (frame) frame.dataset.fit = this.#measure(frame);
  }

  #measure(frame: HTMLElement): Fit {
    this.#measuredSize = this.#size;
    const height = this.host.offsetHeight;
    if (!this.#growsWithContent(frame, height)) return 'box';
    const style = getComputedStyle(frame);
    const isCutShort = height + 1 < USUAL_HEIGHT * parseFloat(style.fontSize);
    if (isCutShort && !style.getPropertyValue('--fl-height')) return 'box';
    const { maxHeight } = getComputedStyle(frame.firstElementChild ?? frame);
    return height + 1 > parseFloat(maxHeight) ? 'viewport' : 'content';
  }

  #growsWithContent(frame: HTMLElement, height: number): boolean {
    const probe = document.createElement('div');
    probe.style.height = '2px';
    frame.after(probe);
    const hasGrown = this.host.offsetHeight > height;
    probe.remove();
    return hasGrown;
  }
}
