import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { isSubmitKey } from '../../design/submit-key.js';
import type { Wording } from '../../language/messages.js';
import type { ShopValues } from '../options.js';
import {
  askedFields,
  type Asking,
  type Entry,
  type EntryFault,
  type EntryField,
} from '../rules/entry.js';
import { readEntry } from '../rules/player.js';
import { excuseOwnFields, readOwnFields, reportOwnFields, resetOwnFields } from './own-fields.js';

export { signUpFormStyles as styles } from './sign-up-form.styles.js';

/** The texts that a game with this form must have. */
export type SignUpKey = EntryField | EntryFault | 'signUp' | 'privacy';

const INPUTS = {
  name: { type: 'text', autocomplete: 'name' },
  phone: { type: 'tel', autocomplete: 'tel' },
  email: { type: 'email', autocomplete: 'email' },
} as const;

/** The registration form. It keeps what was typed, and names the cause of a refusal beside it. */
export class SignUpForm {
  #faults: Partial<Record<EntryField, EntryFault>> = {};
  #lastEntry: Entry = {};
  /** A fault is heard as focus comes to its field. That of the field which had it must be said. */
  #refusedInPlace: EntryField | undefined;
  #wasShown = false;

  constructor(
    private readonly host: LitElement & { signUp(entry: Entry): boolean },
    private readonly asking: () => Asking & ShopValues,
    private readonly text: Wording<SignUpKey>,
  ) {
    host.addController({ hostUpdated: () => this.#followPage() });
  }

  /** Gives the entry with the author's own fields if all are valid, or else shows what isn't. */
  check(entry: Entry): Entry | undefined {
    this.#faults = readEntry(entry, this.asking()).faults;
    this.host.requestUpdate();
    excuseOwnFields(this.host, false);
    if (this.#firstAtFault || !reportOwnFields(this.host)) return undefined;
    const own = readOwnFields(this.host);
    if (!this.asking().consent) return (this.#lastEntry = { ...entry, fields: own });
    if (!this.#input('consent')?.reportValidity()) return undefined;
    return (this.#lastEntry = { ...entry, fields: { ...own, consent: 'yes' } });
  }

  /** Leaves nothing of one player for the next: not what they typed, nor their consent. */
  clear(): void {
    this.#faults = {};
    this.#lastEntry = {};
    this.host.shadowRoot?.querySelector('form')?.reset();
    resetOwnFields(this.host);
    this.host.requestUpdate();
  }

  /** @param options `refill` starts the fields with the last entry that was valid. */
  render({
    refill = false,
    name = '',
    label = this.text('signUp'),
    isBusy = false,
  } = {}): TemplateResult {
    const entry: Entry = refill ? this.#lastEntry : { name };
    return html`
      <form class="scrolls-inside" part="form" novalidate @submit=${this.#submit}>
        ${this.#fields.map((field) => this.#renderField(field, entry[field]))}
        <slot name="register" @keydown=${this.#submitOnEnter}></slot>
        ${this.#renderConsent(!!entry.fields?.consent)}
        <button
          class="button primary"
          part="button"
          aria-disabled=${isBusy || nothing}
          @click=${this.#submit}
        >
          ${label}
        </button>
      </form>
    `;
  }

  #renderConsent(isGiven: boolean): unknown {
    const { consent, privacyUrl } = this.asking();
    const box = html`
      <label class="consent" part="consent">
        <input id="consent" type="checkbox" required ?checked=${isGiven} />
        <span dir="auto">${consent}</span>
      </label>
    `;
    const link = html`<a class="privacy" href=${privacyUrl ?? ''} target="_blank" rel="noopener"
      >${this.text('privacy')}</a
    >`;
    return [consent ? box : nothing, privacyUrl ? link : nothing];
  }

  #followPage(): void {
    const { host } = this;
    const isShown = !!host.shadowRoot?.querySelector('slot[name=register]');
    excuseOwnFields(host, !isShown);
    // Before there was a form, a dialog that opened took the author's field for the first.
    const focused = (host.getRootNode() as Document).activeElement;
    if (isShown && !this.#wasShown && focused !== host && host.contains(focused)) host.focus();
    this.#wasShown = isShown;
  }

  #renderField(id: EntryField, value: string | undefined): TemplateResult {
    const fault = this.#faults[id];
    const forgive = (): void => {
      this.#faults[id] = undefined;
      if (fault) this.host.requestUpdate();
    };
    const isSpoken = id === this.#refusedInPlace;
    const leave = (): void => {
      if (id !== this.#refusedInPlace) return;
      this.#refusedInPlace = undefined;
      this.host.requestUpdate();
    };
    const isBrazilian = id === 'phone' && this.asking().phone === 'br';
    return html`
      <div class="field">
        <label for=${id}>${this.text(id)}</label>
        <input
          id=${id}
          name=${id}
          type=${INPUTS[id].type}
          autocomplete=${INPUTS[id].autocomplete}
          placeholder=${isBrazilian ? '(11) 98765-4321' : nothing}
          .defaultValue=${value ?? ''}
          required
          aria-invalid=${fault ? 'true' : 'false'}
          aria-describedby=${isSpoken ? nothing : `${id}-fault`}
          ?data-autofocus=${id === this.#fields[0]}
          @input=${forgive}
          @blur=${leave}
          @keydown=${keepTyping}
        />
        <p id="${id}-fault" class="fault" ?data-spoken=${isSpoken}>
          ${fault ? this.text(fault) : nothing}
        </p>
      </div>
    `;
  }

  /** Also runs on the button's click, which Enter makes too: a sandbox may never fire `submit`. */
  readonly #submit = (event: Event): void => {
    event.preventDefault();
    const typed = this.#fields.map((field) => [field, this.#input(field)?.value]);
    this.host.signUp(Object.fromEntries(typed) as Entry);
    const field = this.#firstAtFault;
    const input = field && this.#input(field);
    if (input === this.host.shadowRoot?.activeElement) this.#refusedInPlace = field;
    else input?.focus();
  };

  /** The author's fields belong to no form, or to the page's, so Enter would miss this one. */
  readonly #submitOnEnter = (event: KeyboardEvent): void => {
    const isInField = (event.target as Element).localName === 'input';
    if (isInField && isSubmitKey(event)) this.#submit(event);
  };

  get #fields(): EntryField[] {
    return askedFields(this.asking());
  }

  get #firstAtFault(): EntryField | undefined {
    return this.#fields.find((field) => this.#faults[field]);
  }

  #input(field: EntryField | 'consent'): HTMLInputElement | null {
    return this.host.renderRoot.querySelector(`#${field}`);
  }
}

/** The page would take typing for its shortcuts, and the form's host may not use `keepKeys`. */
function keepTyping(event: KeyboardEvent): void {
  if (event.key !== 'Tab' && event.key !== 'Escape') event.stopPropagation();
}
