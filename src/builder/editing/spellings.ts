import type { Deck } from '../../import/types.js';

const COMMON_ENCODINGS = ['utf-8', 'windows-1252', 'windows-1250', 'windows-1251', 'macintosh'];
const ACCENTED_WORD = /[A-Za-z]{0,10}\P{ASCII}[A-Za-z\P{ASCII}]{0,20}/u;

/** One word of a file, as an encoding spells it. */
export interface Spelling {
  readonly encoding: string;
  readonly word: string;
}

/**
 * An author can't tell which encoding their file has, but knows "mère" from "mÃ¨re".
 * There are none for a file whose letters aren't in doubt.
 */
export async function spellingsOf(input: string | File, deck: Deck): Promise<Spelling[]> {
  const doubt = deck.doubts.find((each) => each.code === 'encoding');
  if (!doubt) return [];
  const bytes = await new Blob([input]).arrayBuffer();
  // This has one letter for each byte, so a place in its text is a place in the file.
  const found = ACCENTED_WORD.exec(new TextDecoder('windows-1252').decode(bytes));
  const word = found ? bytes.slice(found.index, found.index + found[0].length) : undefined;
  const encodings = new Set([doubt.params.encoding, ...COMMON_ENCODINGS, ...doubt.params.others]);
  return [...encodings].map((encoding) => ({
    encoding,
    word: new TextDecoder(encoding).decode(word),
  }));
}
