import { isObject } from '../../engine/json.js';
import { asList, refuse, type Option } from '../../engine/options.js';
import {
  readEmail,
  readName,
  readPhone,
  type EmailFault,
  type NameFault,
  type PhoneFault,
  type PhoneRule,
} from './player.js';

const READERS = { name: readName, phone: readPhone, email: readEmail };

export type EntryField = keyof typeof READERS;
export type EntryFault = NameFault | PhoneFault | EmailFault;

/** The author's own fields by name, as a form would submit them. A repeated name has a list. */
export type OwnFields = Readonly<Record<string, string | readonly string[]>>;

/** What a player has filled in, as they typed it. */
export interface Entry extends Readonly<Partial<Record<EntryField, string>>> {
  readonly fields?: OwnFields;
}

export interface Player {
  /** Empty if it wasn't asked for. */
  readonly name: string;
  /** Digits only. `null` if it wasn't asked for, or was given on an earlier visit. */
  readonly phone: string | null;
  /** Only if it was asked for on this visit. */
  readonly email?: string;
  /** The author's own fields, if the form of this visit had any with a name. */
  readonly fields?: OwnFields;
}

/** The options that say what the form asks for. */
export interface Asking {
  readonly ask: string;
  readonly phone: PhoneRule;
}

const isField = (word: string): word is EntryField => Object.hasOwn(READERS, word);

export const askOption: Option<string> = {
  kind: 'text',
  help: 'Which of `name`, `phone` and `email` the form asks for, in order. With none, there is no form.',
  fallback: '',
  parse(input) {
    const list = asList(input);
    if (/^(none|off|false|no)$/.test(list ?? '')) return '';
    const words = list
      ?.replaceAll('e-mail', 'email')
      .split(/[\s,;]+/)
      .filter(Boolean);
    return words?.every(isField)
      ? [...new Set(words)].join(' ')
      : refuse('use any of name, phone and email, or none');
  },
};

export const askedFields = ({ ask, phone }: Asking): EntryField[] =>
  ask
    .split(' ')
    .filter(isField)
    .filter((field) => field !== 'phone' || phone !== 'off');

/** `signUp` takes an entry, or a name and a number. */
export const asEntry = (entryOrName: Entry | string, phone?: string): Entry =>
  isObject(entryOrName) ? entryOrName : { name: entryOrName as string, phone };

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
