import type { BuilderTexts } from '../meta.js';

export const texts: BuilderTexts = {
  name: 'Memory',
  summary: 'Turn the cards and find the pairs.',
  sample: [],
  recipes: {
    teams: {
      name: 'Class teams',
      summary: 'Teams take turns at the big screen.',
      attributes: { heading: 'Capitals of the world', players: 'Foxes, Owls' },
      sample: [
        { prompt: 'Japan', answer: 'Tokyo' },
        { prompt: 'Kenya', answer: 'Nairobi' },
        { prompt: 'Peru', answer: 'Lima' },
        { prompt: 'Norway', answer: 'Oslo' },
        { prompt: 'Egypt', answer: 'Cairo' },
        { prompt: 'Canada', answer: 'Ottawa' },
        { prompt: 'Portugal', answer: 'Lisbon' },
        { prompt: 'Vietnam', answer: 'Hanoi' },
        { prompt: 'Australia', answer: 'Canberra' },
        { prompt: 'Morocco', answer: 'Rabat' },
      ],
    },
  },
  settings: {
    rounds: {
      label: 'Boards to play',
      help: 'The results follow the last one.',
      unset: 'No end',
    },
    cards: {
      label: 'Cards on the board',
      unset: 'The player chooses',
      values: { all: 'All, up to 100' },
      conflict: 'Your list has too few pairs for this many cards.',
    },
    draw: {
      label: 'Pairs on the next board',
      values: { random: 'Any, at random', cycle: 'Those not seen yet' },
    },
    flipDelay: { label: 'Seconds that a wrong pair stays up', unset: 'By length' },
    clockStart: {
      label: 'The clock starts',
      values: { deal: 'At the deal', flip: 'At the first card' },
    },
    numbered: { label: 'Number the cards', help: 'A class can then call them out.' },
    timer: { label: 'Show a clock' },
  },
};
