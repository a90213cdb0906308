import type { BuilderTexts } from '../meta.js';

export const texts: BuilderTexts = {
  name: 'Flash cards',
  summary: 'Turn each card, and see the hard ones again.',
  attributes: { persist: '' },
  settings: {
    persist: {
      label: 'Spread the reviews over the days',
      help: 'Each player’s browser remembers their cards, and brings each back when it is due.',
    },
    rounds: { label: 'Cards in a sitting', unset: 'Until all are known' },
  },
};
