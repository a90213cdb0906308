import type { LitElement, ReactiveController } from 'lit';

const USABLE = ':not(:disabled, [inert] *)';

/**
 * When an update takes away the focused control, moves focus to the one marked `data-autofocus`,
 * or else to the base, from where it moves on as soon as there is one. It never takes focus from
 * the page.
 */
export class FocusKeeper implements ReactiveController {
  #hadFocus = false;
  #parked = false;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostUpdate(): void {
    this.#hadFocus = !!this.#focusWithin;
  }

  hostUpdated(): void {
    const root = this.host.shadowRoot;
    if (!this.#hadFocus || !root) return;
    const base = root.querySelector<HTMLElement>('.base');
    const focused = root.activeElement;
    const isKept = focused
      ? focused.matches(USABLE) && !(this.#parked && focused === base)
      : this.#focusWithin?.getClientRects().length;
    if (isKept) return;
    const next = root.querySelector<HTMLElement>(`[data-autofocus]${USABLE}`);
    this.#parked = !next;
    (next ?? base)?.focus({ preventScroll: true });
  }

  /** The host or a child of it. Unlike `:focus-within`, this holds in a background window too. */
  get #focusWithin(): Element | null {
    const { activeElement = null } = this.host.getRootNode() as Document;
    return this.host.contains(activeElement) ? activeElement : null;
  }
}
