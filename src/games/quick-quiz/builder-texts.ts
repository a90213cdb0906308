import type { BuilderTexts } from '../meta.js';

export const texts: BuilderTexts = {
  name: 'Quiz',
  summary: 'Choose or type each answer.',
  settings: {
    mode: { label: 'Answers are', values: { choose: 'Chosen', type: 'Typed' } },
    choices: { label: 'Answers to choose from' },
    rounds: { label: 'Questions', unset: 'The whole list' },
  },
};
