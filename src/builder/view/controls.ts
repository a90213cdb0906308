import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon, type Icon } from './icons.js';

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** What every field has. Its `id` also names its lines of help and of fault. */
export interface Field {
  readonly id: string;
  readonly label: string;
  readonly help?: string;
  readonly problem?: string;
}

export interface Choice {
  readonly value: string;
  readonly label: string;
  readonly icon?: Icon;
  /** Of its label, if not the builder's. */
  readonly lang?: string;
}

interface Choosing {
  readonly choices: readonly Choice[];
  readonly value: string;
  readonly onChange: (value: string) => void;
}

interface Typing {
  readonly value: string;
  readonly placeholder?: string;
  readonly inputMode?: 'numeric' | 'decimal' | 'url';
  readonly onChange: (value: string) => void;
}

const describedBy = ({ id, help, problem }: Field): string | typeof nothing =>
  [help && `${id}-help`, problem && `${id}-problem`].filter(Boolean).join(' ') || nothing;

const helpLine = ({ id, help }: Field): unknown =>
  help ? html`<p class="help" id="${id}-help">${help}</p>` : nothing;

export const problemLine = ({ id, problem }: Pick<Field, 'id' | 'problem'>): unknown =>
  problem
    ? html`<p class="problem" id="${id}-problem" role="alert">${icon('alert')}${problem}</p>`
    : nothing;

/** A label with its help, a control, and what is wrong with it. */
export const labelled = (field: Field, control: unknown, shape = ''): TemplateResult => html`
  <div class="field ${shape}">
    <div class="field-words">
      <label id="${field.id}-label" for=${field.id}>${field.label}</label>
      ${helpLine(field)}
    </div>
    ${control} ${problemLine(field)}
  </div>
`;

/** The same, for a control that is a group of inputs. */
export const grouped = (field: Field, inputs: unknown, shape = ''): TemplateResult => html`
  <div
    class="field ${shape}"
    role="group"
    aria-labelledby="${field.id}-label"
    aria-describedby=${describedBy(field)}
  >
    <div class="field-words">
      <span class="label" id="${field.id}-label">${field.label}</span>
      ${helpLine(field)}
    </div>
    ${inputs} ${problemLine(field)}
  </div>
`;

/** An address, or an example in Latin letters, runs from left to right in any language. */
const directionOf = ({ value, placeholder = '', inputMode }: Typing): string =>
  inputMode === 'url' || (!value && /^[\d\s]*[a-z]/i.test(placeholder)) ? 'ltr' : 'auto';

export const textInput = (field: Field, typing: Typing): TemplateResult => html`
  <input
    id=${field.id}
    type="text"
    dir=${directionOf(typing)}
    autocomplete="off"
    inputmode=${typing.inputMode ?? nothing}
    placeholder=${typing.placeholder ?? nothing}
    aria-invalid=${field.problem ? 'true' : nothing}
    aria-describedby=${describedBy(field)}
    .value=${typing.value}
    @input=${(event: Event) => typing.onChange(valueOf(event))}
  />
`;

export const textField = (field: Field, typing: Typing): TemplateResult =>
  labelled(field, textInput(field, typing), 'stacked');

export const select = (
  field: Field,
  { choices, value, onChange }: Choosing,
): TemplateResult => html`
  <select
    id=${field.id}
    aria-label=${field.label}
    aria-invalid=${field.problem ? 'true' : nothing}
    aria-describedby=${describedBy(field)}
    @input=${(event: Event) => onChange(valueOf(event))}
  >
    ${choices.map(
      (choice) => html`
        <option
          value=${choice.value}
          lang=${choice.lang ?? nothing}
          .selected=${live(choice.value === value)}
        >
          ${choice.label}
        </option>
      `,
    )}
  </select>
`;

export const selectField = (field: Field, choosing: Choosing, shape = ''): TemplateResult =>
  labelled(field, select(field, choosing), shape);

/** A few choices side by side, as radio buttons. */
export const segments = (
  name: string,
  { choices, value, onChange }: Choosing,
): TemplateResult => html`
  <div class="segments">
    ${choices.map(
      (choice) => html`
        <label>
          <input
            type="radio"
            name=${name}
            .checked=${live(choice.value === value)}
            @change=${() => onChange(choice.value)}
          />
          ${choice.icon ? icon(choice.icon) : nothing}<span>${choice.label}</span>
        </label>
      `,
    )}
  </div>
`;

const isChecked = (event: Event): boolean => (event.target as HTMLInputElement).checked;

export const switchField = (
  field: Field,
  isOn: boolean,
  onChange: (isOn: boolean) => void,
): TemplateResult =>
  labelled(
    field,
    html`<input
      id=${field.id}
      class="switch"
      type="checkbox"
      aria-describedby=${describedBy(field)}
      .checked=${live(isOn)}
      @change=${(event: Event) => onChange(isChecked(event))}
    />`,
    'switched',
  );

export const checkbox = (
  label: string,
  isOn: boolean,
  onChange: (isOn: boolean) => void,
): TemplateResult => html`
  <label class="check">
    <input
      type="checkbox"
      .checked=${live(isOn)}
      @change=${(event: Event) => onChange(isChecked(event))}
    />
    ${label}
  </label>
`;

export const iconButton = (
  name: Icon,
  label: string,
  onPress: (event: MouseEvent) => unknown,
  isAvailable = true,
): TemplateResult => html`
  <button
    type="button"
    class="icon-button"
    aria-label=${label}
    aria-disabled=${isAvailable ? nothing : 'true'}
    title=${label}
    @click=${(event: MouseEvent) => isAvailable && onPress(event)}
  >
    ${icon(name)}
  </button>
`;

/** When what was pressed goes, the next thing moves under the pointer for a double click's second half. */
export const firstClickOnly =
  (onPress: () => unknown) =>
  ({ detail }: MouseEvent): unknown =>
    detail > 1 || onPress();

export const textButton = (label: string, onPress: () => unknown): TemplateResult =>
  html`<button type="button" class="text-button" @click=${onPress}>${label}</button>`;

export const note = (tone: 'info' | 'alert', content: unknown): TemplateResult =>
  html`<div class="note ${tone}">
    ${icon(tone)}
    <div>${content}</div>
  </div>`;

/** Where the focus goes when what had it is taken away. */
export const focusTitle = (): void =>
  document.getElementById('step-title')?.focus({ preventScroll: true });

/** Opens the browser's file chooser: for one file of a type, or for any files at all. */
export function chooseFiles(accept: string, onChosen: (files: File[]) => unknown): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.multiple = !accept;
  input.addEventListener('change', () => onChosen([...(input.files ?? [])]));
  input.click();
}

/** Claims the files of a drop or a paste, if all are wanted. The page leaves a claimed event alone. */
export function takeFiles(
  event: DragEvent | ClipboardEvent,
  isWanted: (file: File) => boolean,
): File[] {
  const data = 'dataTransfer' in event ? event.dataTransfer : event.clipboardData;
  const files = [...(data?.files ?? [])];
  if (files.length === 0 || !files.every(isWanted)) return [];
  event.preventDefault();
  return files;
}
