// The fields of `slot="register"`. They are in the light DOM, where the game's form doesn't own them.
import type { OwnFields } from '../rules/entry.js';

/** Any element, with the members that it has if it is a field, built in or custom. */
type Field = Element & Partial<HTMLInputElement & HTMLOptionElement>;

const NO_VALUE = ':disabled, button, [type=button], [type=submit], [type=reset], [type=file]';

const fieldsOf = (host: Element): Field[] => [
  ...host.querySelectorAll('[slot=register], [slot=register] *'),
];

const isCheckable = ({ type = '' }: Field): boolean => /^(checkbox|radio)$/.test(type);

const excused = new WeakSet<Field>();

/** Those that aren't on show are disabled while invalid, or they would hold up the page's form. */
export function excuseOwnFields(host: Element, areHidden: boolean): void {
  const fields = fieldsOf(host);
  if (areHidden) {
    for (const field of fields.filter((each) => each.matches(':invalid'))) {
      field.disabled = true;
      excused.add(field);
    }
  } else {
    for (const field of fields) if (excused.delete(field)) field.disabled = false;
  }
}

/** Whether all are valid. If not, the browser says so at the first that isn't. */
export const reportOwnFields = (host: Element): boolean =>
  fieldsOf(host).every((field) => field.reportValidity?.() ?? true);

/** What a form would submit of them, or `undefined` if none has a name. */
export function readOwnFields(host: Element): OwnFields | undefined {
  const named = fieldsOf(host).filter((field) => field.getAttribute('name') && 'value' in field);
  if (named.length === 0) return undefined;
  const lists = new Map<string, string[]>();
  for (const field of named) {
    const name = field.getAttribute('name') as string;
    for (const value of valuesOf(field)) lists.set(name, [...(lists.get(name) ?? []), value]);
  }
  return Object.fromEntries(
    [...lists].map(([name, list]) => [name, list.length > 1 ? list : (list[0] as string)]),
  );
}

function valuesOf(field: Field): string[] {
  if (field.matches(NO_VALUE)) return [];
  if (field.localName === 'select') {
    return [...field.querySelectorAll('option')]
      .filter(({ selected, disabled }) => selected && !disabled)
      .map(({ value }) => value);
  }
  // Every input has `checked`, but a custom element has it only if it is some kind of box.
  const isBox = field.localName === 'input' ? isCheckable(field) : 'checked' in field;
  if (isBox) return field.checked ? [field.value || 'on'] : [];
  return [`${field.value ?? ''}`];
}

/** What a form's reset does, for fields that may belong to no form. */
export function resetOwnFields(host: Element): void {
  for (const field of fieldsOf(host)) {
    if (field.localName === 'option') field.selected = field.defaultSelected;
    else if (isCheckable(field)) field.checked = field.defaultChecked;
    else if (field.matches('input, textarea')) field.value = field.defaultValue;
    else (field as { formResetCallback?(): void }).formResetCallback?.();
  }
}
