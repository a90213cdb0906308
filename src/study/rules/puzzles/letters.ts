// How an answer is spelt in a grid. Intl.Segmenter isn't used, as engines differ and a seed may not.
import { MAX_DECK_PAIRS } from '../../../engine/limits.js';
import { alternativesOf } from '../spelling.js';

export const FEWEST_LETTERS = 2;
/** A wider grid can't be read on a phone. */
export const MOST_LETTERS = 20;

/** A letter with its marks. In Indian scripts a virama joins the next consonant to it. */
const LETTER = /[\p{L}\p{N}](?:(?:\u094d|\u09cd|\u0acd|\u0b4d|\u0c4d|\u0ccd|\u0d4d)\p{L}|\p{M})*/gu;
/** Joiners, the stroke that stretches Arabic, and the accents that a dead key shows. */
const FILLING = /[\p{Cf}\u0640\u02b0-\u02ff]/gu;
/** Signs that a grid would lose, as in `C++`, `-5` and `3.14`. */
const NOTATION = /[^\p{L}\p{M}\p{N} '"\-.,:!?¿¡。、・·،؟।׳״־]|\d[.,:-]\d|(?:^| )[-.,]\d/u;
const RIGHT_TO_LEFT = /[\p{sc=Hebr}\p{sc=Arab}\p{sc=Syrc}\p{sc=Thaa}]/u;

/** Columns count in reading order. */
export type Cell = readonly [row: number, column: number];

export const isSameCell =
  (cell: Cell) =>
  (other: Cell): boolean =>
    cell[0] === other[0] && cell[1] === other[1];

export interface Spelling {
  /** The form of the answer that is used. */
  readonly text: string;
  /** One for each cell. */
  readonly letters: readonly string[];
  /** As a clue gives them: `5`, `3, 4` or `4-3`. */
  readonly lengths: string;
}

/** ß has no capital of one letter that fonts can be trusted with, and Georgian uses none. */
function capitalOf(letter: string, lang: string): string {
  if (letter === 'i' && /^(tr|az)\b/i.test(lang)) return 'İ';
  const capital = letter.toUpperCase().normalize();
  return /\p{L}.*\p{L}|\p{sc=Geor}|ẞ/u.test(capital) ? letter.toLowerCase() : capital;
}

/** A text's letters as its readers see them, in capitals. Spaces and punctuation are not among them. */
export const lettersOf = (text: string, lang = ''): string[] =>
  (text.normalize('NFKC').replace(FILLING, '').match(LETTER) ?? []).map((letter) =>
    capitalOf(letter, lang),
  );

/** The first of an answer's alternatives that a grid can hold, without what is in brackets. */
export function spell(answer: string, lang?: string): Spelling | undefined {
  for (const alternative of alternativesOf(answer)) {
    const text = alternative.replace(/ ?[([][^()[\]]*[)\]](?!\d)|\.{3}/g, '').trim();
    const letters = lettersOf(text, lang);
    const fits = letters.length >= FEWEST_LETTERS && letters.length <= MOST_LETTERS;
    if (fits && !NOTATION.test(text)) return { text, letters, lengths: lengthsOf(text) };
  }
  return undefined;
}

function lengthsOf(text: string): string {
  const parts = (word: string): number[] =>
    word.split(/[-־]/).flatMap((part) => lettersOf(part).length || []);
  return text
    .split(/[ ・]/)
    .flatMap((word) => parts(word).join('-') || [])
    .join(', ');
}

/** The language that decides the capitals of a list that names none. Only Turkish needs to be told. */
export const guessLanguage = (words: readonly string[]): string | undefined =>
  words.some((word) => /[ıİğĞ]/.test(word)) ? 'tr' : undefined;

export const directionOf = ({ text }: Spelling): 'ltr' | 'rtl' =>
  RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';

export interface LayoutOptions {
  /** The same seed always gives the same puzzle. */
  readonly seed?: string | number;
  /** The words' language, which decides their capitals. */
  readonly lang?: string;
}

/** The letters of each word, and none for a word that no grid can hold. */
export function spellAll(words: readonly string[], lang?: string): (readonly string[])[] {
  if (!Array.isArray(words) || words.some((word) => typeof word !== 'string')) {
    throw new TypeError('The words must be a list of strings.');
  }
  if (words.length > MAX_DECK_PAIRS) {
    throw new RangeError(`A puzzle takes at most ${MAX_DECK_PAIRS} words, not ${words.length}.`);
  }
  const language = lang || guessLanguage(words);
  return words.map((word) => spell(word, language)?.letters ?? []);
}
