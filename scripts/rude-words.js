// Writes the words that a word search's filler avoids: `node --import tsx scripts/rude-words.js`.
// They decide what a seed deals, so a new list needs a new `version` of the word search's rules.
import { writeFileSync } from 'node:fs';
import lists from 'naughty-words';
import { lettersOf } from '../src/study/rules/puzzles/letters.js';

/** Chance all but never spells a longer word. Scripts of syllables have many more letters to draw. */
const longestFor = (word) => (/[\p{sc=Han}\p{sc=Hang}]/u.test(word) ? 3 : 6);

const spelt = Object.entries(lists)
  .flatMap(([lang, words]) => words.flatMap((word) => [lettersOf(word, lang), lettersOf(word)]))
  .filter(({ length }) => length > 1)
  .map((letters) => letters.join(''))
  .filter((word) => lettersOf(word).length <= longestFor(word));
const words = [...new Set(spelt)].sort();

writeFileSync(
  'src/study/rules/puzzles/rude-words.ts',
  `// Written by scripts/rude-words.js: the short words of naughty-words, in capitals. That list is
// © 2012–2020 Shutterstock, Inc., under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/).
export const RUDE_WORDS: string =
  '${words.join(' ')}';
`,
);
