import type { BuilderTexts } from '../meta.js';

export const texts: BuilderTexts = {
  name: 'Word search',
  summary: 'Find the words among the letters.',
  settings: {
    directions: {
      label: 'Words run',
      values: { easy: 'Across and down', all: 'In all eight directions' },
    },
    clues: { label: 'List the clues, not the words' },
    words: { label: 'Most words in a puzzle' },
    rounds: { label: 'Puzzles', unset: 'The whole list' },
  },
};
