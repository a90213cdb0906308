import type { ColorGuess } from '../../src/index.js';
import type { Scene } from './scene.js';

const rightIndex = ({ state }: ColorGuess): number =>
  state.colors.findIndex((color) => `${color}` === `${state.target}`);
const hit = (game: ColorGuess): boolean => game.guess(rightIndex(game));
const miss = (game: ColorGuess): boolean =>
  game.guess((rightIndex(game) + 1 + game.state.tried.length) % game.choices);

function playFive(game: ColorGuess): void {
  for (const guesses of [[hit], [miss, hit], [hit], [miss, miss], [hit]]) {
    guesses.forEach((guess) => guess(game));
    game.next();
  }
  // A game that is loaded finished shows its ending at once.
  game.load(game.save());
}

export const scenes = {
  Question: {
    about: 'The first screen: three numbers and six circles.',
    html: '<color-guess seed="studio"></color-guess>',
  },
  Missed: {
    about: 'A wrong circle shrinks and is crossed out.',
    html: '<color-guess seed="studio"></color-guess>',
    act: miss,
  },
  Solved: {
    about: 'The right circle grows and is ticked.',
    html: '<color-guess seed="studio"></color-guess>',
    act: (game) => miss(game) && hit(game),
  },
  OutOfTries: {
    about: 'With `tries`, a round can be lost, and its answer is shown.',
    html: '<color-guess seed="studio" tries="1"></color-guess>',
    act: miss,
  },
  Hints: {
    showsParts: true,
    about: 'With `hints`, a miss shows its own value and the way to the target.',
    html: '<color-guess seed="studio" hints format="hex"></color-guess>',
    act: miss,
  },
  Hard: {
    about: 'Twelve near colours, written as hue, saturation and lightness.',
    html: '<color-guess seed="studio" choices="12" difficulty="hard" format="hsl"></color-guess>',
  },
  OwnColors: {
    about: 'Children, or `colors`, give the author’s own colours. A hit tells the colour’s name.',
    html: `<color-guess seed="studio" heading="Pigments" format="hex">
  <span data-color="#e34234">Vermilion</span>
  <span data-color="#cc7722">Ochre</span>
  <span data-color="#40826d">Viridian</span>
  <span data-color="#120a8f">Ultramarine</span>
  <span data-color="#635147">Umber</span>
  <span data-color="#e49b0f">Gamboge</span>
  <span data-color="#2a52be">Cerulean</span>
</color-guess>`,
    act: hit,
  },
  Branded: {
    about:
      'A child with `slot="logo"` joins the heading, and `fullscreen` offers the whole screen.',
    html: `<color-guess seed="studio" heading="Paints" fullscreen>
  <svg slot="logo" viewBox="0 0 32 32" role="img" aria-label="A drop of paint">
    <path d="M16 1q11 13 11 19a11 11 0 0 1-22 0q0-6 11-19" fill="#e0482f" />
  </svg>
</color-guess>`,
  },
  Summary: {
    about: 'With `rounds`, the game ends on its colours, each marked with how it was found.',
    html: '<color-guess seed="studio" rounds="5" tries="2"></color-guess>',
    act: playFive,
  },
  Daily: {
    about:
      'With `history`, a daily game ends on statistics too. `sound` adds effects and their button.',
    html: '<color-guess seed="daily" rounds="5" tries="2" persist="scene" history sound></color-guess>',
    act(game) {
      game.restart();
      playFive(game);
    },
  },
} satisfies Record<string, Scene<ColorGuess>>;
