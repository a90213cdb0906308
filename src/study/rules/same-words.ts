// What counts as the same words, however they are typed.
import { tidy } from './spelling.js';

/** Turkish and Azerbaijani have two i's, each with a capital of its own. */
export const lowerCase = (text: string, lang = ''): string =>
  (/^(tr|az)\b/i.test(lang) ? text.replaceAll('I', 'ı') : text)
    .replaceAll('İ', 'i')
    .toLowerCase()
    .replaceAll('ς', 'σ');

/** The words, in lower case and without the punctuation around a sentence. `5!` is a number. */
export function wordsOf(text: string, lang?: string): string {
  const whole = lowerCase(tidy(text), lang);
  return whole.replace(/^(\d+!)[\s.!]*$|[¿¡]|[\s.,;:?!。、؟،।]+$/g, '$1').trim() || whole;
}

/** Spacing never matters, except that `1 1/2` is not `11/2`. */
export const withoutSpaces = (words: string): string => words.replace(/(\d )(?=\d)| /g, '$1');

/** The same for any two ways of typing the same thing. */
export const keyOf = (text: string, lang?: string): string => withoutSpaces(wordsOf(text, lang));

const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
};

/** Marks on kana, and the vowel signs of Indian scripts, make other letters, and so stay. */
export const withoutAccents = (key: string): string =>
  key
    .normalize('NFD')
    .replace(/([\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Arab}\p{sc=Hebr}])\p{M}+/gu, '$1')
    .replace(/(\p{L})['-](?=\p{L}{2})/gu, '$1')
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
