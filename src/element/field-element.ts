import type { PropertyValues } from 'lit';
import { ConfigurableElement, type Properties } from '../design/configurable-element.js';
import { asSwitch, toggle, type OptionTable } from '../engine/options.js';

const fieldOptions = {
  required: {
    ...toggle(false),
    help: 'Holds a form until a round has ended; with `rounds`, the last one.',
  },
  disabled: { ...toggle(false), help: 'Dims the game, stops play and leaves it out of its form.' },
};

export interface FieldContent {
  /** What the form submits, if anything. */
  readonly value: string | null;
  /** What to tell the player, for as long as `required` would hold the form. */
  readonly missing?: string;
}

let hasCustomStates: boolean | undefined;

/** Where `focus()` leads, best first. */
const FOCUS_TARGETS = ['[data-autofocus]', '.stage [tabindex="0"]', '.base'];

/** What makes a game a field of its form, with the members that scripts expect of any field. */
export abstract class FieldElement extends ConfigurableElement {
  static formAssociated = true;
  /** Labels and Firefox's validation look for a field that can be focused itself. */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };
  static override options: OptionTable = fieldOptions;

  readonly #internals = this.attachInternals();
  #customError = '';

  /**
   * In a form, the field that carries the latest round's `game-end` detail as JSON.
   * @attr name
   */
  get name(): string {
    return this.getAttribute('name') ?? '';
  }

  set name(name: string | null | undefined) {
    if (name === null || name === undefined) this.removeAttribute('name');
    else this.setAttribute('name', name);
  }

  get disabled(): boolean {
    return this.hasAttribute('disabled');
  }

  set disabled(isDisabled: boolean | string | null | undefined) {
    this.toggleAttribute('disabled', asSwitch(isDisabled) ?? Boolean(isDisabled));
  }

  /** What the form would submit, or an empty string. Only play changes it. */
  get value(): string {
    return this.readField().value ?? '';
  }

  // Scripts that fill in or clear every field of a form mustn't throw.
  set value(_ignored: string) {}

  get type(): string {
    return this.localName;
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get labels(): NodeList {
    return this.#internals.labels;
  }

  get willValidate(): boolean {
    return this.#internals.willValidate;
  }

  get validity(): ValidityState {
    return this.#internals.validity;
  }

  get validationMessage(): string {
    return this.#internals.validationMessage;
  }

  checkValidity(): boolean {
    this.updateField();
    return this.#internals.checkValidity();
  }

  reportValidity(): boolean {
    this.updateField();
    return this.#internals.reportValidity();
  }

  setCustomValidity(message: string): void {
    this.#customError = message;
    this.updateField();
  }

  override focus(options?: FocusOptions): void {
    const targets = FOCUS_TARGETS.map((selector) => this.#find(`${selector}:not(dialog *)`));
    targets.find(Boolean)?.focus(options);
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    // The browser heeds only that the attribute is there, but here it is a switch like any other.
    if (name === 'disabled' && asSwitch(value) === false) this.removeAttribute(name);
  }

  formDisabledCallback(): void {
    this.requestUpdate();
  }

  protected abstract readField(): FieldContent;

  protected updateField(): void {
    const { value, missing = '' } = this.readField();
    // The browser would keep the value, a phone number and all, in its session history.
    this.#internals.setFormValue(value, null);
    const flags = { valueMissing: this.required && !!missing, customError: !!this.#customError };
    const message = this.#customError || (flags.valueMissing ? missing : '');
    this.#internals.setValidity(flags, message, this.#find('.base') ?? undefined);
  }

  /** Lets a page select a game by its phase: with `:state(over)`, or else `[data-state='over']`. */
  protected exposePhase(phase: string): void {
    const { states } = this.#internals;
    // Chrome before 125 has the states, but refuses these names.
    hasCustomStates ??= CSS.supports('selector(:state(over))');
    if (!hasCustomStates) {
      this.dataset.state = phase;
    } else if (!states.has(phase)) {
      states.clear();
      states.add(phase);
    }
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const isDisabled = this.matches(':disabled');
    // A modal would escape the frame's inertness.
    if (isDisabled) this.#find<HTMLDialogElement>('dialog[open]')?.close();
    this.#find('.base')?.toggleAttribute('inert', isDisabled);
  }

  #find<Found extends HTMLElement>(selector: string): Found | null {
    return this.shadowRoot?.querySelector<Found>(selector) ?? null;
  }
}

export interface FieldElement extends Properties<typeof fieldOptions, 'disabled'> {}
