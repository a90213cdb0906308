import {
  MAX_NAME_LENGTH,
  type Asking,
  askedFields,
  type EmailFault,
  type Entry,
  type EntryFault,
  type EntryField,
  type NameFault,
  type PhoneFault,
  type PhoneRule,
} from './entry.js';

/** Typed input made tidy, and the cause if it is refused. */
export interface Checked<Fault> {
  readonly value: string;
  readonly fault?: Fault;
}

const AREA_CODE = /^([14689][1-9]|2[12478]|3[1-578]|5[1345]|7[13-579])/;
const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
/** Between names: a space, or the middle dot that Japanese and Chinese write. */
const NAME_BREAK = /[ ・·]/;
/** Letters, and the marks, joiners, apostrophes, hyphens and stops that names have in some script. */
const NAME = /^(?:[\p{L}\p{M}\p{Pd} .,'’‘`´・·＝׳״་]|\u200c|\u200d)+$/u;
/** A nickname in brackets or quotation marks that are closed again. */
const NICKNAME = /\(([^()]+)\)|["“]([^"“”]+)["”]/g;

const MAX_EMAIL_LENGTH = 254;
const MAILBOX = /^[^\s\p{C}"(),.:;<>@[\\\]]+(\.[^\s\p{C}"(),.:;<>@[\\\]]+)*$/u;
const DOMAIN = /^([\p{L}\p{M}\d]+(-+[\p{L}\p{M}\d]+)*\.)+\p{L}[\p{L}\p{M}\d-]+$/u;

const tidy = (input: unknown): string =>
  typeof input === 'string' || typeof input === 'number'
    ? String(input).replace(INVISIBLE, '').replace(/\s+/g, ' ').trim()
    : '';

export function readName(input: unknown): Checked<NameFault> {
  const value = tidy(input).normalize();
  if (!value) return { value, fault: 'nameMissing' };
  if (value.length > MAX_NAME_LENGTH) return { value, fault: 'nameLong' };
  const names = value.split(NAME_BREAK).filter((word) => /\p{L}/u.test(word));
  if (names.length < 2) return { value, fault: names.length ? 'nameSingle' : 'nameLetters' };
  return NAME.test(value.replace(NICKNAME, '$1$2')) ? { value } : { value, fault: 'nameSymbols' };
}

/** Gives the bare address, with its domain in lower case. */
export function readEmail(input: unknown): Checked<EmailFault> {
  // A mail program copies an address as a link, or in angle brackets after its owner's name.
  const typed = tidy(input)
    .normalize('NFKC')
    .replace(/^mailto:|^[^<@]*<(.+)>$/i, '$1');
  if (!typed) return { value: typed, fault: 'emailMissing' };
  const [mailbox = '', domain = '', ...rest] = typed.split('@');
  const isAddress =
    typed.length <= MAX_EMAIL_LENGTH &&
    !rest.length &&
    MAILBOX.test(mailbox) &&
    DOMAIN.test(domain);
  return isAddress
    ? { value: `${mailbox}@${domain.toLowerCase()}` }
    : { value: typed, fault: 'emailShape' };
}

/** Gives digits only: for Brazil, the area code and the number; none if the rule is `off`. */
export function readPhone(input: unknown, rule: PhoneRule): Checked<PhoneFault> {
  if (rule === 'off') return { value: '' };
  const typed = tidy(input)
    .normalize('NFKC')
    // Arabic and Persian keyboards type digits of their own, whose codes end in their value.
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    // In print, "0xx11" leaves room for the code of whichever carrier the caller has.
    .replace(/^(\(?0) ?xx/i, '$1');
  let value = typed.replace(/\D/g, '');
  if (!typed) return { value, fault: 'phoneMissing' };
  if (!/^\(?\+?[\d ()./\p{Pd}]*$/u.test(typed)) return { value, fault: 'phoneDigits' };
  if (rule === 'any') return /^\d{7,15}$/.test(value) ? { value } : { value, fault: 'phoneRange' };

  // 55 is an area code too, so it is the country's only after a plus or before a whole number.
  const hasPlus = typed.includes('+');
  if (hasPlus && !value.startsWith('55')) return { value, fault: 'phoneArea' };
  value = value
    .replace(hasPlus ? /^55/ : /^(00([1-9]\d)?)?55(?=\d{11})/, '')
    // A long-distance call begins with 0, and then perhaps the two digits of a carrier.
    .replace(/^0([1-9]\d(?=\d{11}$))?/, '');
  if (value.length !== 11) {
    // In "(01) 98765-4321" the 0 was meant as part of the area code, not as a prefix.
    return { value, fault: /^\(?0\d\b/.test(typed) ? 'phoneArea' : 'phoneLength' };
  }
  if (!AREA_CODE.test(value)) return { value, fault: 'phoneArea' };
  return value[2] === '9' ? { value } : { value, fault: 'phoneMobile' };
}

const READERS = { name: readName, phone: readPhone, email: readEmail };

/** Each field that is asked for, made tidy, and the cause of each refusal. */
export function readEntry(
  entry: Entry,
  asking: Asking,
): { values: Omit<Entry, 'fields'>; faults: Partial<Record<EntryField, EntryFault>> } {
  const values: Partial<Record<EntryField, string>> = {};
  const faults: Partial<Record<EntryField, EntryFault>> = {};
  for (const field of askedFields(asking)) {
    const { value, fault } = READERS[field](entry[field], asking.phone);
    values[field] = value;
    if (fault) faults[field] = fault;
  }
  return { values, faults };
}
