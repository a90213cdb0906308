import type { MatchUp } from '../../src/index.js';
import type { Scene } from './scene.js';

const WORDS = `
  <table>
    <tr><th>English</th><th>German</th></tr>
    <tr><td>the station</td><td>der Bahnhof</td></tr>
    <tr><td>the ticket</td><td>die Fahrkarte</td></tr>
    <tr><td>the platform</td><td>das Gleis</td></tr>
    <tr><td>to change trains</td><td>umsteigen</td></tr>
    <tr><td>the delay</td><td>die Verspätung</td></tr>
    <tr><td>the suitcase</td><td>der Koffer</td></tr>
  </table>
`;

const DEFINITIONS = `
  <table>
    <tr><td>metaphor</td><td>Speaks of one thing as if it were another, to show what the two share</td></tr>
    <tr><td>irony</td><td>Says the opposite of what is meant, and trusts the reader to notice</td></tr>
    <tr><td>hyperbole</td><td>Overstates a thing so far that nobody could take it literally</td></tr>
    <tr><td>alliteration</td><td>Begins several neighbouring words with the same sound</td></tr>
  </table>
`;

const TRAVEL = `<match-up seed="fit" heading="By train">${WORDS}</match-up>`;

function answerTo({ report, state }: MatchUp, prompt: number): number {
  const item = report.items.find((each) => each.prompt === state.prompts[prompt]?.text);
  return state.answers.findIndex(({ text }) => text === item?.answer);
}

function fit(game: MatchUp, prompts: readonly number[]): void {
  for (const prompt of prompts) game.match(prompt, answerTo(game, prompt));
  // A game that is loaded shows where it stands at once.
  game.load(game.save());
}

function clearWithMiss(game: MatchUp): void {
  game.match(1, answerTo(game, 2));
  fit(game, [...game.state.prompts.keys()]);
}

export const scenes = {
  Board: {
    about: 'The first screen. With no list, it has a few words of Spanish.',
    html: '<match-up seed="fit"></match-up>',
  },
  Held: {
    showsParts: true,
    about: 'Two pairs have left the board, and a piece has been picked up.',
    html: TRAVEL,
    async act(game) {
      fit(game, [0, 3]);
      await game.updateComplete;
      const tap = new MouseEvent('click', { detail: 1 });
      game.shadowRoot?.querySelector('[part~=piece-prompt][tabindex]')?.dispatchEvent(tap);
    },
  },
  Miss: {
    about: 'Pieces that don’t fit spring apart, and both count as missed.',
    html: TRAVEL,
    act: (game) => game.match(1, answerTo(game, 2)),
  },
  Definitions: {
    about: 'Sentences get more of the width, and smaller boards.',
    html: `<match-up seed="fit" heading="Figures of speech">${DEFINITIONS}</match-up>`,
    grows: true,
  },
  Cleared: {
    about: 'A cleared board shows its pairs once more, and marks those to practise.',
    html: `<match-up seed="fit" rounds="2" heading="By train">${WORDS}</match-up>`,
    act: clearWithMiss,
  },
  Ending: {
    about: 'The ending reviews the list, and offers to practise the misses.',
    html: TRAVEL,
    act: clearWithMiss,
  },
} satisfies Record<string, Scene<MatchUp>>;
