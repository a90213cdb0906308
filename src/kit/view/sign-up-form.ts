import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import type { Wording } from '../../language/messages.js';
import {
  readName,
  readPhone,
  type NameFault,
  type PhoneFault,
  type PhoneRule,
} from '../rules/player.js';

type Field = 'name' | 'phone';

/** The texts that a game with this form must have. */
export type SignUpKey = Field | 'signUp' | NameFault | PhoneFault;

interface Game {
  readonly state: { readonly phase: string };
  signUp(name: string, phone?: string): boolean;
}

const OWN_FIELDS = '[slot=register], [slot=register] *';

/** The registration form. It keeps what was typed, and names the cause of a refusal beside it. */
export class SignUpForm {
  #faults: Partial<Record<Field, SignUpKey | undefined>> = {};

  constructor(
    private readonly host: LitElement & { readonly phone: PhoneRule },
    private readonly game: Game,
    private readonly text: Wording<SignUpKey>,
  ) {}

  /** Registers the player, if the name, the number and the author's own fields are all valid. */
  signUp(name: string, phone?: string): boolean {
    if (this.game.state.phase !== 'register') return false;
    this.#faults = { name: readName(name).fault, phone: readPhone(phone, this.host.phone).fault };
    this.host.requestUpdate();
    return !this.#firstAtFault && this.#ownFieldsAreValid() && this.game.signUp(name, phone);
  }

  /** Leaves nothing of one player for the next: not what they typed, nor their consent. */
  clear(): void {
    this.#faults = {};
    this.host.shadowRoot?.querySelector('form')?.reset();
    for (const field of this.host.querySelectorAll(OWN_FIELDS)) resetField(field);
    this.host.requestUpdate();
  }

  render(): TemplateResult {
    const { phone } = this.host;
    return html`
      <form class="scrolls-inside" part="form" novalidate @submit=${this.#submit}>
        ${this.#renderField('name', 'text', 'name')}
        ${
          phone === 'off'
            ? nothing
            : this.#renderField('phone', 'tel', 'tel', phone === 'br' ? '(11) 98765-4321' : '')
        }
        <slot name="register" @keydown=${this.#submitOnEnter}></slot>
        <button class="button primary" part="button" @click=${this.#submit}>
          ${this.text('signUp')}
        </button>
      </form>
    `;
  }

  #renderField(id: Field, type: string, autocomplete: string, example = ''): TemplateResult {
    const fault = this.#faults[id];
    const forgive = (): void => {
      this.#faults[id] = undefined;
      if (fault) this.host.requestUpdate();
    };
    return html`
      <div class="field">
        <label for=${id}>${this.text(id)}</label>
        <input
          id=${id}
          name=${id}
          type=${type}
          autocomplete=${autocomplete}
          placeholder=${example || nothing}
          required
          aria-invalid=${fault ? 'true' : 'false'}
          aria-describedby="${id}-fault"
          ?data-autofocus=${id === 'name'}
          @input=${forgive}
          @keydown=${keepTyping}
        />
        <p id="${id}-fault" class="fault" aria-live="polite">
          ${fault ? this.text(fault) : nothing}
        </p>
      </div>
    `;
  }

  /** Also runs on the button's click, which Enter makes too: a sandbox may never fire `submit`. */
  readonly #submit = (event: Event): void => {
    event.preventDefault();
    this.signUp(this.#input('name')?.value ?? '', this.#input('phone')?.value);
    if (this.#firstAtFault) this.#input(this.#firstAtFault)?.focus();
  };

  /** The author's fields belong to no form, or to the page's, so Enter would miss this one. */
  readonly #submitOnEnter = (event: KeyboardEvent): void => {
    const isInField = event.target instanceof HTMLInputElement;
    if (event.key === 'Enter' && isInField && !event.isComposing) this.#submit(event);
  };

  get #firstAtFault(): Field | undefined {
    return (['name', 'phone'] as const).find((field) => this.#faults[field]);
  }

  #input(field: Field): HTMLInputElement | null {
    return this.host.renderRoot.querySelector(`#${field}`);
  }

  /** The author's fields are in the light DOM, where this form doesn't own them. */
  #ownFieldsAreValid(): boolean {
    const fields = this.host.querySelectorAll<Element & { reportValidity?(): boolean }>(OWN_FIELDS);
    return [...fields].every((field) => field.reportValidity?.() ?? true);
  }
}

/** What a form's reset does, for a field that may belong to no form. */
function resetField(field: Element): void {
  if (field instanceof HTMLOptionElement) field.selected = field.defaultSelected;
  else if (field instanceof HTMLInputElement && /^(checkbox|radio)$/.test(field.type)) {
    field.checked = field.defaultChecked;
  } else if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    field.value = field.defaultValue;
  }
}

/** The page sees a key come from the game, not from a field, and would take it for a shortcut. */
function keepTyping(event: KeyboardEvent): void {
  if (event.key !== 'Tab' && event.key !== 'Escape') event.stopPropagation();
}
