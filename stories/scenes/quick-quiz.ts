import type { QuickQuiz } from '../../src/index.js';
import type { Scene } from './scene.js';

const WORDS = `
  <table>
    <tr><th>English</th><th>French</th><th data-role="note">Note</th></tr>
    <tr><td>the window</td><td>la fenêtre</td><td>The accent marks a lost s, as in “defenestrate”.</td></tr>
    <tr><td>the key</td><td>la clé / la clef</td><td></td></tr>
    <tr><td>the stairs</td><td>l’escalier</td><td></td></tr>
    <tr><td>the garden</td><td>le jardin</td><td></td></tr>
    <tr><td>the kitchen</td><td>la cuisine</td><td></td></tr>
    <tr><td>the ceiling</td><td>le plafond</td><td></td></tr>
  </table>
`;

const DEFINITIONS = `
  <table>
    <tr><td>osmosis</td><td>The passage of water through a membrane, from a weaker solution to a stronger one</td></tr>
    <tr><td>diffusion</td><td>The spreading of particles from where they are crowded to where they are fewer</td></tr>
    <tr><td>respiration</td><td>The release of energy from glucose, which takes place in every living cell</td></tr>
    <tr><td>photosynthesis</td><td>The making of glucose from carbon dioxide and water, with the energy of light</td></tr>
  </table>
`;

const rightAnswer = ({ report, state }: QuickQuiz): string =>
  report.items.find(({ prompt }) => prompt === state.prompt.text)?.answer ?? '';
const rightIndex = (game: QuickQuiz): number =>
  game.state.choices.findIndex(({ text }) => text === rightAnswer(game));
const hit = (game: QuickQuiz): boolean => game.answer(rightIndex(game));
const miss = (game: QuickQuiz): boolean => game.answer((rightIndex(game) + 1) % game.choices);

function play(game: QuickQuiz, answers: readonly (typeof hit)[]): void {
  for (const answer of answers) {
    game.next();
    answer(game);
  }
}

const windowFirst = { order: ['the window', 'the key', 'the stairs', 'the garden'] };

export const scenes = {
  Question: {
    about: 'The first screen. With no list, the quiz asks for a few words of Spanish.',
    html: '<quick-quiz seed="show"></quick-quiz>',
  },
  Run: {
    about: 'Each right answer in a row lights a lamp.',
    html: `<quick-quiz seed="show" heading="Around the house">${WORDS}</quick-quiz>`,
    act: (game) => play(game, [hit, hit, hit]),
  },
  Missed: {
    showsParts: true,
    about: 'A miss shows the right answer, and the author’s note.',
    html: `<quick-quiz seed="show" heading="Around the house">${WORDS}</quick-quiz>`,
    properties: windowFirst,
    act: miss,
  },
  Typing: {
    about: 'With `mode="type"`, the list’s special letters are offered as buttons.',
    html: `<quick-quiz seed="show" mode="type" heading="Around the house">${WORDS}</quick-quiz>`,
  },
  Almost: {
    about: 'A missing accent or one slip is almost right, and the difference is marked.',
    html: `<quick-quiz seed="show" mode="type" heading="Around the house">${WORDS}</quick-quiz>`,
    properties: windowFirst,
    act: (game) => game.answer('la fenetre'),
  },
  Definitions: {
    about: 'Long answers take the whole width.',
    html: `<quick-quiz seed="show" heading="Cells">${DEFINITIONS}</quick-quiz>`,
    grows: true,
  },
  Teams: {
    about: 'With `players`, teams take turns to answer.',
    html: `<quick-quiz seed="show" players="Foxes, Owls" heading="Around the house">${WORDS}</quick-quiz>`,
    act: (game) => {
      play(game, [hit, miss, hit]);
      game.next();
    },
  },
  Ending: {
    about: 'The ending reviews the list, and offers to practise the misses.',
    html: `<quick-quiz seed="show" heading="Around the house">${WORDS}</quick-quiz>`,
    act: (game) => {
      play(game, [hit, miss, hit, hit, miss, hit]);
      // A game that is loaded finished shows its ending at once.
      game.load(game.save());
    },
  },
  HandIn: {
    about: 'With `hand-in`, the ending asks for a name, and then gives a result code.',
    html: `<quick-quiz seed="show" hand-in heading="Around the house">${WORDS}</quick-quiz>`,
    act: (game) => {
      play(game, [hit, miss, hit, hit, miss, hit]);
      game.load(game.save());
    },
  },
} satisfies Record<string, Scene<QuickQuiz>>;
