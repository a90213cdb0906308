import type { BuilderTexts } from '../meta.js';

export const texts: BuilderTexts = {
  name: 'Crossword',
  summary: 'Write each word from its clue.',
  settings: {
    words: { label: 'Most words in a puzzle' },
    rounds: { label: 'Puzzles', unset: 'The whole list' },
  },
};
