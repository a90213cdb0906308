import { asSwitch, oneOf, type Option } from '../../engine/options.js';

export type PhoneRule = 'br' | 'any' | 'off';

export type NameFault = 'nameMissing' | 'nameLong' | 'nameLetters' | 'nameSingle';
export type PhoneFault =
  'phoneMissing' | 'phoneDigits' | 'phoneLength' | 'phoneArea' | 'phoneMobile' | 'phoneRange';

/** Typed input made tidy, and the cause if it is refused. */
export interface Reading<Fault> {
  readonly value: string;
  readonly fault?: Fault;
}

export const MAX_NAME_LENGTH = 100;

const AREA_CODE = /^([14689][1-9]|2[12478]|3[1-578]|5[1345]|7[13-579])/;
const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
/** Between names: a space, or the middle dot that Japanese and Chinese write. */
const NAME_BREAK = /[ ・·]/;

const phoneRules = oneOf(['br', 'any', 'off'], 'br');
export const phoneOption: Option<PhoneRule> = {
  ...phoneRules,
  help: 'The number that the form asks for: `br` (a Brazilian mobile), `any` (7 to 15 digits) or `off`.',
  parse(input) {
    const isOn = asSwitch(input);
    return phoneRules.parse(isOn === undefined ? input : isOn ? 'br' : 'off');
  },
};

const tidy = (input: unknown): string =>
  typeof input === 'string' || typeof input === 'number'
    ? String(input).replace(INVISIBLE, '').replace(/\s+/g, ' ').trim()
    : '';

export function readName(input: unknown): Reading<NameFault> {
  const value = tidy(input).normalize();
  if (!value) return { value, fault: 'nameMissing' };
  if (value.length > MAX_NAME_LENGTH) return { value, fault: 'nameLong' };
  const names = value.split(NAME_BREAK).filter((word) => /\p{L}/u.test(word));
  if (names.length > 1) return { value };
  return { value, fault: names.length ? 'nameSingle' : 'nameLetters' };
}

/** Gives digits only: for Brazil, the area code and the number; none if the rule is `off`. */
export function readPhone(input: unknown, rule: PhoneRule): Reading<PhoneFault> {
  if (rule === 'off') return { value: '' };
  const typed = tidy(input)
    .normalize('NFKC')
    // Arabic and Persian keyboards type digits of their own, whose codes end in their value.
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
  let value = typed.replace(/\D/g, '');
  if (!typed) return { value, fault: 'phoneMissing' };
  if (!/^\(?\+?[\d ()./\p{Pd}]*$/u.test(typed)) return { value, fault: 'phoneDigits' };
  if (rule === 'any') return /^\d{7,15}$/.test(value) ? { value } : { value, fault: 'phoneRange' };

  // 55 is an area code too, so it is the country's only after a plus or before a whole number.
  const hasPlus = typed.includes('+');
  if (hasPlus && !value.startsWith('55')) return { value, fault: 'phoneArea' };
  value = value.replace(hasPlus ? /^55/ : /^(00)?55(?=\d{11})/, '').replace(/^0/, '');
  if (value.length !== 11) {
    // In "(01) 98765-4321" the 0 was meant as part of the area code, not as a prefix.
    return { value, fault: /^\(?0\d\b/.test(typed) ? 'phoneArea' : 'phoneLength' };
  }
  if (!AREA_CODE.test(value)) return { value, fault: 'phoneArea' };
  return value[2] === '9' ? { value } : { value, fault: 'phoneMobile' };
}
