import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { ErrorReporter } from '../engine/error-reporter.js';
import { asList, asWord, refuse, text, wholeNumber, type Option } from '../engine/options.js';
import { Localizer } from '../language/localizer.js';
import { texts as en } from '../locales/en/fl-popup.js';
import { texts as ptBR } from '../locales/pt-BR/fl-popup.js';
import { ConfigurableElement } from './configurable-element.js';
import {
  markSeen,
  TRIGGERS,
  wasSeenWithin,
  watchTriggers,
  whenVisitorIsFree,
} from './popup-triggers.js';
import { popupStyles } from './popup.styles.js';

const MAX_DELAY = 3600;

const trigger: Option<string> = {
  kind: 'text',
  help: 'What opens it by itself: any of `delay`, `exit` and `scroll`, or `none`.',
  fallback: 'delay',
  parse(input) {
    const words = asList(input)
      ?.split(/[\s,]+/)
      .filter((word) => word && word !== 'none');
    return words?.every((word) => TRIGGERS.some((each) => each === word))
      ? words.join(' ')
      : refuse(`use any of ${TRIGGERS.join(', ')}, or none`);
  },
};

const delay: Option<number> = {
  ...wholeNumber(0, MAX_DELAY, 5),
  help: 'The seconds after which the trigger `delay` opens it.',
  parse(input) {
    const seconds = Number(asWord(input) || NaN);
    return seconds >= 0 && seconds <= MAX_DELAY ? seconds : refuse(`use 0 to ${MAX_DELAY} seconds`);
  },
};

export const popupOptions = {
  trigger,
  delay,
  launcher: { ...text(), help: 'The words of a button in the page’s corner that opens it.' },
  quietDays: {
    ...wholeNumber(0, 3650, 7),
    help: 'The days for which it doesn’t open by itself again.',
  },
};

/**
 * A dialog around any game, which opens by itself once.
 *
 * @tag fl-popup
 *
 * @slot - The game.
 *
 * @csspart dialog - The native dialog.
 * @csspart close - The button that closes it.
 * @csspart launcher - The button in the page's corner, with `launcher`.
 *
 * @cssprop --fl-accent - The colour of the launcher.
 * @cssprop --fl-on-accent - The colour of its words. Black or white, whichever reads better.
 * @cssprop --fl-font-family - The launcher's typeface. The page's.
 * @cssprop [--fl-font-size=medium] - The size of the launcher's words, which scales the pop-up too.
 * @cssprop [--fl-radius=0.875em] - Half of the launcher's corners.
 */
export class Popup extends ConfigurableElement {
  static override styles = popupStyles;
  static override options = popupOptions;
  static override properties = { open: { type: Boolean, reflect: true } };

  /**
   * Whether it is open.
   * @attr open
   * @default false
   */
  declare open: boolean;
  declare trigger: string;
  declare delay: number;
  declare launcher: string | null;
  declare quietDays: number;

  readonly #localizer = new Localizer<keyof typeof en>(this, () => ({
    sections: ['fl-popup'],
    dictionaries: [{ en, 'pt-BR': ptBR }],
  }));
  readonly #errors = new ErrorReporter('fl-popup', () => {});
  #hasOpened = false;
  #watching: { values: object; stopper: AbortController } | undefined;

  constructor() {
    super();
    this.open = false;
  }

  /** Opens it, also in its quiet days. */
  show(): void {
    this.open = true;
    if (this.isConnected) this.performUpdate();
  }

  /** Closes it, and gives the focus back to the page. */
  close(): void {
    this.open = false;
    if (this.isConnected) this.performUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatching();
    // Out of the page, a dialog stops being modal.
    this.#dialog?.close();
  }

  protected override render(): TemplateResult {
    const words = this.#localizer;
    const launcher = html`
      <button
        type="button"
        part="launcher"
        aria-haspopup="dialog"
        dir="auto"
        @click=${this.show}
        @pointerenter=${this.#wakeGame}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 8h18v4H3zm2 4v9h14v-9M12 8v13m0-13C5 8 7 0 12 8c5-8 7 0 0 0" />
        </svg>
        ${this.launcher}
      </button>
    `;
    return html`
      ${this.launcher ? launcher : nothing}
      <dialog part="dialog" @close=${this.#followDialog}>
        <slot @slotchange=${() => this.open && this.#enterGame()}></slot>
        <button
          type="button"
          part="close"
          lang=${words.language}
          aria-label=${words.text('close')}
          @click=${this.close}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d="m6 6 12 12M18 6 6 18" /></svg>
        </button>
      </dialog>
    `;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const dialog = this.#dialog;
    if (!dialog || !this.isConnected) return;
    this.#errors.reportNew(this.settings.problems);
    if (!dialog.open) this.#freeLauncher();
    if (!this.open) dialog.close();
    else if (!dialog.open) this.#showModal(dialog);
    if (this.#hasOpened) this.#stopWatching();
    else if (this.#watching?.values !== this.settings.values) this.#watch();
  }

  get #dialog(): HTMLDialogElement | null {
    return this.shadowRoot?.querySelector('dialog') ?? null;
  }

  /** The page may have a form or a wrapper around it. */
  get #game(): (HTMLElement & { updateComplete?: Promise<unknown> }) | undefined {
    return [...this.querySelectorAll<HTMLElement>('*')].find(({ localName }) =>
      localName.includes('-'),
    );
  }

  /** The same on every page of a site. */
  get #name(): string {
    return this.id || this.#game?.id || (this.#game?.localName ?? '');
  }

  /**
   * An ancestor with a transform or a filter holds what is fixed, except in the top layer. The button
   * stays there only if that moves it, since it then also covers the page's own menus and banners.
   */
  #freeLauncher(): void {
    const launcher = this.renderRoot.querySelector<HTMLElement>('[part=launcher]');
    if (!launcher?.showPopover || launcher.matches(':popover-open')) return;
    const held = launcher.getBoundingClientRect();
    launcher.popover = 'manual';
    launcher.showPopover();
    const { x, y } = launcher.getBoundingClientRect();
    if (x === held.x && y === held.y) launcher.popover = null;
  }

  #showModal(dialog: HTMLDialogElement): void {
    dialog.showModal();
    // In a part of the page that is hidden, it would block the rest with nothing to see.
    if (dialog.getClientRects().length === 0) return dialog.close();
    this.#hasOpened = true;
    markSeen(this.#name);
    void this.#enterGame();
  }

  #followDialog(): void {
    this.open = !!this.#dialog?.open;
  }

  /** The autoloader fetches the game once this attribute is there. */
  async #wakeGame(): Promise<void> {
    this.toggleAttribute('data-awake', true);
    const game = this.#game;
    if (game) await customElements.whenDefined(game.localName);
    await game?.updateComplete;
  }

  async #enterGame(): Promise<void> {
    const name = this.#game?.getAttribute('heading') ?? this.launcher;
    this.#dialog?.setAttribute('aria-label', name ?? this.#localizer.text('game'));
    await this.#wakeGame();
    if (this.open) this.#game?.focus();
  }

  #watch(): void {
    this.#stopWatching();
    const stopper = new AbortController();
    const { signal } = stopper;
    this.#watching = { values: this.settings.values, stopper };
    let opening: Promise<void> | undefined;
    watchTriggers(this.trigger, this.delay, () => (opening ??= this.#openByItself(signal)), signal);
  }

  #stopWatching(): void {
    this.#watching?.stopper.abort();
    this.#watching = undefined;
  }

  async #openByItself(signal: AbortSignal): Promise<void> {
    // Another tab may show it while this one waits.
    const isDue = (): boolean => !signal.aborted && !wasSeenWithin(this.#name, this.quietDays);
    if (!isDue()) return;
    await this.#wakeGame();
    await whenVisitorIsFree(signal);
    if (isDue()) this.show();
  }
}
