import type { Deck } from '../../import/types.js';

/** Offered after the detector's own guesses. It doesn't try the Mac's, which it often mistakes for Windows'. */
const COMMON_ENCODINGS = [
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'windows-1254',
  'macintosh',
  'iso-8859-2',
  'utf-8',
];
const ACCENTED_WORD = /[A-Za-z]{0,10}\P{ASCII}[A-Za-z\P{ASCII}]{0,20}/gu;
const SAMPLE_BYTES = 256 * 1024;
const SHOWN_WORDS = 3;

/** Some words of a file, as an encoding spells them. */
export interface Spelling {
  readonly encoding: string;
  readonly words: string;
}

/**
 * An author can't tell which encoding their file has, but knows "mère" from "mÃ¨re".
 * There are none for a file whose letters aren't in doubt.
 */
export async function spellingsOf(input: string | File, deck: Deck): Promise<Spelling[]> {
  const doubt = deck.doubts.find((each) => each.code === 'encoding');
  if (!doubt) return [];
  const bytes = await new Blob([input]).slice(0, SAMPLE_BYTES).arrayBuffer();
  const samples = tellingWords(bytes);
  const byText = new Map<string, Spelling>();
  for (const encoding of [doubt.params.encoding, ...doubt.params.others, ...COMMON_ENCODINGS]) {
    const decoder = new TextDecoder(encoding);
    const words = samples.map((sample) => decoder.decode(sample)).join(', ');
    const text = decoder.decode(bytes);
    if (!byText.has(text)) byText.set(text, { encoding, words });
  }
  return [...byText.values()];
}

/** The first words that each have a letter that those before them lack. */
function tellingWords(bytes: ArrayBuffer): ArrayBuffer[] {
  const words: ArrayBuffer[] = [];
  let seen = '';
  // This has one letter for each byte, so a place in its text is a place in the file.
  for (const { 0: word, index } of new TextDecoder('windows-1252')
    .decode(bytes)
    .matchAll(ACCENTED_WORD)) {
    if (word.match(/\P{ASCII}/gu)?.every((letter) => seen.includes(letter))) continue;
    seen += word;
    if (words.push(bytes.slice(index, index + word.length)) === SHOWN_WORDS) break;
  }
  return words;
}
