import { isObject } from '../../engine/json.js';
import { asList, asSwitch, oneOf, refuse, type Option } from '../../engine/options.js';

const FIELDS = ['name', 'phone', 'email'] as const;
export const MAX_NAME_LENGTH = 100;

export type PhoneRule = 'br' | 'any' | 'off';

export type NameFault = 'nameMissing' | 'nameLong' | 'nameLetters' | 'nameSingle' | 'nameSymbols';
export type EmailFault = 'emailMissing' | 'emailShape';
export type PhoneFault =
  'phoneMissing' | 'phoneDigits' | 'phoneLength' | 'phoneArea' | 'phoneMobile' | 'phoneRange';

export type EntryField = (typeof FIELDS)[number];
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

const isField = (word: string): word is EntryField => FIELDS.includes(word as EntryField);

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

const phoneRules = oneOf(['br', 'any', 'off'], 'br');
export const phoneOption: Option<PhoneRule> = {
  ...phoneRules,
  help: 'The number that the form asks for: `br` (a Brazilian mobile), `any` (7 to 15 digits) or `off`.',
  parse(input) {
    const isOn = asSwitch(input);
    return phoneRules.parse(isOn === undefined ? input : isOn ? 'br' : 'off');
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
