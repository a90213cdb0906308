import type { WordSearch } from '../../src/index.js';
import type { Scene } from './scene.js';

const ANIMALS = `
  <table>
    <tr><td>dog</td><td lang="ru">собака</td></tr>
    <tr><td>cat</td><td lang="ru">кошка</td></tr>
    <tr><td>horse</td><td lang="ru">лошадь</td></tr>
    <tr><td>bear</td><td lang="ru">медведь</td></tr>
    <tr><td>wolf</td><td lang="ru">волк</td></tr>
    <tr><td>fox</td><td lang="ru">лиса</td></tr>
    <tr><td>hedgehog</td><td lang="ru">ёжик</td></tr>
    <tr><td>frog</td><td lang="ru">лягушка</td></tr>
    <tr><td>crow</td><td lang="ru">ворона</td></tr>
    <tr><td>squirrel</td><td lang="ru">белка</td></tr>
  </table>
`;

const SCHOOL = `
  <table>
    <tr><td>book</td><td lang="ar">كتاب</td></tr>
    <tr><td>school</td><td lang="ar">مدرسة</td></tr>
    <tr><td>pen</td><td lang="ar">قلم</td></tr>
    <tr><td>teacher</td><td lang="ar">معلم</td></tr>
    <tr><td>window</td><td lang="ar">نافذة</td></tr>
    <tr><td>lesson</td><td lang="ar">درس</td></tr>
  </table>
`;

/** Finds each of these words, by looking at a copy of the game in which it is shown. */
function find(game: WordSearch, words: Iterable<number>): void {
  for (const word of words) {
    const record = game.save();
    game.reveal(word);
    const mark = game.state.words[word]?.mark;
    game.load(record);
    if (mark) game.mark(mark.from, mark.to);
  }
}

const animals = (attributes: string): string =>
  `<word-search seed="page" heading="Animals" ${attributes}>${ANIMALS}</word-search>`;

export const scenes = {
  Empty: {
    about: 'The first screen. With no list, the grid hides a few words of Spanish.',
    html: '<word-search seed="page"></word-search>',
  },
  Marked: {
    showsParts: true,
    about: 'The filler is of the list’s own letters. A word that was shown is marked in grey.',
    html: animals('directions="all"'),
    act(game) {
      game.reveal(5);
      find(game, [0, 1, 2, 3, 4]);
    },
  },
  Clues: {
    about: 'With `clues`, the list has the prompts. Arabic and Hebrew run from right to left.',
    html: `<word-search seed="page" heading="At school" clues>${SCHOOL}</word-search>`,
    act: (game) => find(game, [0, 2]),
  },
  Solved: {
    about: 'A long list becomes several puzzles, of at most `words` words.',
    html: animals('words="5"'),
    act: (game) => find(game, game.state.words.keys()),
  },
  Ending: {
    about: 'The ending reviews the list, and offers to practise the words that were shown.',
    html: animals('directions="all"'),
    act(game) {
      game.reveal(0);
      find(game, game.state.words.keys());
      // A game that is loaded finished shows its ending at once.
      game.load(game.save());
    },
  },
} satisfies Record<string, Scene<WordSearch>>;
