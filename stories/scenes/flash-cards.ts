import type { FlashCards } from '../../src/index.js';
import type { Scene } from './scene.js';

const WORDS = `
  <table>
    <tr><th>English</th><th>Italian</th><th data-role="note">Note</th></tr>
    <tr><td>the bread</td><td>il pane</td><td></td></tr>
    <tr><td>the cheese</td><td>il formaggio</td><td></td></tr>
    <tr><td>the peach</td><td>la pesca</td><td></td></tr>
    <tr><td>the onion</td><td>la cipolla</td><td></td></tr>
    <tr><td>the egg</td><td>l’uovo</td><td>It turns feminine in the plural: le uova.</td></tr>
    <tr><td>the honey</td><td>il miele</td><td></td></tr>
    <tr><td>the strawberry</td><td>la fragola</td><td></td></tr>
    <tr><td>the butter</td><td>il burro</td><td></td></tr>
  </table>
`;

const DEFINITION = `
  <table>
    <tr><td>opportunity cost</td><td>The value of the best thing that is given up when a choice is made, whether or not any money changes hands</td></tr>
  </table>
`;

const MARKET = `<flash-cards seed="desk" heading="At the market">${WORDS}</flash-cards>`;

const inOrder = {
  order: ['bread', 'cheese', 'peach', 'onion', 'egg', 'honey', 'strawberry', 'butter'].map(
    (word) => `the ${word}`,
  ),
};

function rate(game: FlashCards, ratings: readonly ('again' | 'good')[]): void {
  for (const rating of ratings) {
    game.turn();
    game.rate(rating);
  }
}

export const scenes = {
  Stack: {
    about: 'The first screen. With no list, it has a few words of Spanish.',
    html: '<flash-cards seed="desk"></flash-cards>',
  },
  Piles: {
    about: 'The stack shrinks as the piles grow. A card on the first pile soon returns.',
    html: MARKET,
    properties: inOrder,
    act: (game) => rate(game, ['good', 'good', 'again', 'good', 'again', 'good']),
  },
  Turned: {
    showsParts: true,
    about: 'The back has the answer and the author’s note.',
    html: MARKET,
    properties: inOrder,
    act(game) {
      rate(game, ['good', 'again', 'good', 'good']);
      game.turn();
    },
  },
  Definition: {
    about: 'A sentence is set smaller.',
    html: `<flash-cards seed="desk" heading="Economics">${DEFINITION}</flash-cards>`,
    act: (game) => game.turn(),
  },
  Ending: {
    about: 'The ending reviews the cards, by how each went the first time.',
    html: MARKET,
    act(game) {
      rate(game, ['again', 'good', 'again', ...Array<'good'>(7).fill('good')]);
      // A game that is loaded finished shows its ending at once.
      game.load(game.save());
    },
  },
} satisfies Record<string, Scene<FlashCards>>;
