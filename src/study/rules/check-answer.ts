import type { Verdict } from './report.js';
import { keyOf, withoutAccents, withoutSpaces, wordsOf } from './same-words.js';
import { alternativesOf, formsOf } from './spelling.js';

const LETTERS_FOR_A_SLIP = 5;

export interface AnswerOptions {
  /** The answer's language, which decides its capitals. */
  readonly lang?: string;
  /** Other right answers. */
  readonly accept?: readonly string[];
}

export interface Judgement {
  readonly outcome: Verdict;
  /** The form of the answer that an `almost` came close to. */
  readonly nearest?: string;
}

/** Whether what a player typed is `right`, `almost` right or `wrong`. */
export const checkAnswer = (typed: string, answer: string, options?: AnswerOptions): Verdict =>
  judgeAnswer(typed, answer, options).outcome;

export function judgeAnswer(
  typed: string,
  answer: string,
  { lang, accept = [] }: AnswerOptions = {},
): Judgement {
  const forms = [answer, ...accept].flatMap(formsOf);
  const isRight = (text: string): boolean => forms.some((form) => isSame(text, form, lang));
  // Several alternatives may be given, in any order.
  const parts = alternativesOf(
    typed.replace(/\d,(?=\d)|,/g, (comma) => (comma === ',' ? ';' : comma)),
  );
  if (isRight(typed) || (parts.length > 1 && parts.every(isRight))) return { outcome: 'right' };

  const key = keyOf(typed, lang);
  const nearest = forms.find(
    (form) =>
      withoutAccents(key) === withoutAccents(keyOf(form, lang)) ||
      isOneSlip(key, wordsOf(form, lang)),
  );
  return nearest === undefined || !key ? { outcome: 'wrong' } : { outcome: 'almost', nearest };
}

/** Capitals can't always be undone: `STRASSE` is `Straße`, and with no language `KIZ` may be `kız`. */
function isSame(typed: string, form: string, lang: string | undefined): boolean {
  const languages = lang ? [lang] : ['', 'tr'];
  const isCapitals = typed === typed.toUpperCase() && !languages[0]?.match(/^(tr|az)\b/i);
  return (
    languages.some((each) => keyOf(typed, each) === keyOf(form, each)) ||
    (isCapitals && keyOf(typed) === keyOf(form.toUpperCase()))
  );
}

/** How many characters two texts share at their start, and then at their end. */
export function sharedEnds(one: readonly string[], other: readonly string[]): [number, number] {
  const shorter = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < shorter && one[start] === other[start]) start++;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++;
  return [start, end];
}

/** Whether one letter of a long word was added, dropped, changed or swapped with the next. */
function isOneSlip(key: string, words: string): boolean {
  const [typed, right] = [[...key], [...withoutSpaces(words)]];
  const [start, end] = sharedEnds(typed, right);
  const added = typed.slice(start, typed.length - end);
  const dropped = right.slice(start, right.length - end);
  const isSwap = added.length === 2 && added.join('') === [...dropped].reverse().join('');
  if (!isSwap && Math.max(added.length, dropped.length) > 1) return false;
  if (!/^[\p{L}\p{M}]+$/u.test([...added, ...dropped].join(''))) return false;

  return [...words.matchAll(/[\p{L}\p{M}]+/gu)].some(({ 0: word, index }) => {
    const first = [...withoutSpaces(words.slice(0, index))].length;
    const isWithin = start >= first && start + dropped.length <= first + [...word].length;
    return isWithin && (word.match(/\p{L}/gu) ?? []).length >= LETTERS_FOR_A_SLIP;
  });
}
