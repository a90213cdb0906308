import type { BuilderTexts } from '../meta.js';

export const texts: BuilderTexts = {
  name: 'Match-up',
  summary: 'Fit each word to its other half.',
  settings: { rounds: { label: 'Boards', unset: 'The whole list' } },
};
