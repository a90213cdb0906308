import type { BuilderTexts } from '../meta.js';

export const texts: BuilderTexts = {
  name: 'Slots',
  summary: 'Line up three symbols.',
  attributes: { ask: 'none', phone: 'any' },
  settings: {
    rounds: { label: 'Spins for each player', unset: 'No limit' },
    startCredits: { label: 'Starting credits' },
    cost: { label: 'Credits that a spin costs' },
    prize: { label: 'Credits that a win pays' },
    topup: { label: 'Offer a pretend top-up', help: 'No money changes hands.' },
  },
};
