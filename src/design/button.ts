import { html, nothing, type TemplateResult } from 'lit';

export interface Button {
  readonly label: unknown;
  readonly onPress: (press: Event) => unknown;
  /** The one action that the player most likely wants. It takes focus when that would be lost. */
  readonly primary?: boolean;
  /** Whether it takes that focus, where that differs from `primary`. */
  readonly autofocus?: boolean;
  /** Dims the button and ignores presses, but keeps it focusable so that focus isn't lost. */
  readonly unavailable?: boolean;
  /** For a button that opens something: whether that is open. */
  readonly expanded?: boolean;
  /** A part name beside `button`. */
  readonly part?: string;
  readonly id?: string;
  readonly describedBy?: string;
}

export const button = (options: Button): TemplateResult => html`
  <button
    type="button"
    id=${options.id ?? nothing}
    class=${options.primary ? 'button primary' : 'button'}
    part=${options.part ? `button ${options.part}` : 'button'}
    aria-disabled=${options.unavailable ? 'true' : nothing}
    aria-expanded=${options.expanded ?? nothing}
    aria-describedby=${options.describedBy ?? nothing}
    ?data-autofocus=${options.autofocus ?? options.primary}
    @click=${(press: Event) => options.unavailable || options.onPress(press)}
  >
    ${options.label}
  </button>
`;
