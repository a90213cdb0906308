import type { CrossWord } from '../../src/index.js';
import type { Scene } from './scene.js';

const EARTH = `
  <table>
    <tr><td>A river of ice</td><td>glacier</td></tr>
    <tr><td>Where a river meets the tide</td><td>estuary</td></tr>
    <tr><td>Molten rock under the ground</td><td>magma</td></tr>
    <tr><td>The line halfway between the poles</td><td>equator</td></tr>
    <tr><td>A ring of coral around a lagoon</td><td>atoll</td></tr>
    <tr><td>The wearing away of rock by wind and water</td><td>erosion</td></tr>
    <tr><td>Treeless land where the subsoil stays frozen</td><td>tundra</td></tr>
    <tr><td>A bend in a river</td><td>meander</td></tr>
    <tr><td>A wind that brings a season of rain</td><td>monsoon</td></tr>
    <tr><td>Land shaped like a fan at a river’s mouth</td><td>delta</td></tr>
    <tr><td>The surface of the ocean, from which heights are measured</td><td>sea level</td></tr>
  </table>
`;

const HEBREW = `
  <table>
    <tr><td>peace</td><td lang="he">שלום</td></tr>
    <tr><td>bread</td><td lang="he">לחם</td></tr>
    <tr><td>water</td><td lang="he">מים</td></tr>
    <tr><td>sun</td><td lang="he">שמש</td></tr>
    <tr><td>family</td><td lang="he">משפחה</td></tr>
    <tr><td>book</td><td lang="he">ספר</td></tr>
    <tr><td>girl</td><td lang="he">ילדה</td></tr>
  </table>
`;

const answerTo = ({ report, state }: CrossWord, word: number): string =>
  report.items.find(({ prompt }) => prompt === state.words[word]?.prompt.text)?.answer ?? '';

function fill(game: CrossWord, words: Iterable<number>): void {
  for (const word of words) game.enter(word, answerTo(game, word));
}

const earth = (attributes = ''): string =>
  `<cross-word seed="page" heading="Landforms"${attributes}>${EARTH}</cross-word>`;

export const scenes = {
  Empty: {
    about: 'The first screen. With no list, the crossword asks for a few words of Spanish.',
    html: '<cross-word seed="page"></cross-word>',
  },
  Checked: {
    showsParts: true,
    about: 'A check strikes out wrong letters. A word that was shown is in italics.',
    html: earth(),
    act(game) {
      fill(game, [1, 2, 6]);
      game.reveal(3);
      game.enter(0, answerTo(game, 0).replace(/[aeiou]/g, 'y'));
      game.check();
    },
  },
  RightToLeft: {
    about: 'Hebrew and Arabic run from right to left, whatever the page does.',
    html: `<cross-word seed="page" heading="First words">${HEBREW}</cross-word>`,
    act: (game) => fill(game, [0, 4]),
  },
  Solved: {
    about: 'A long list becomes several puzzles, of at most `words` words.',
    html: earth(' words="6"'),
    act: (game) => fill(game, game.state.words.keys()),
  },
  Ending: {
    about: 'The ending reviews the list, and offers to practise the misses.',
    html: earth(),
    act(game) {
      game.reveal(0);
      fill(game, game.state.words.keys());
      // A game that is loaded finished shows its ending at once.
      game.load(game.save());
    },
  },
} satisfies Record<string, Scene<CrossWord>>;
