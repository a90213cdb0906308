import type { BuilderTexts, StarterTexts } from '../meta.js';

const names = (list: string): StarterTexts['sample'] =>
  list.split(', ').map((prompt) => ({ prompt }));

export const texts: BuilderTexts = {
  name: 'Wheel',
  summary: 'Spin for a prize.',
  recipes: {
    promotion: {
      name: 'Promotion',
      summary: 'One spin a day for a coupon.',
      attributes: { heading: 'Spin for a treat' },
      sample: [
        { prompt: { text: '10% off', weight: 30, code: 'TEN-OFF' } },
        { prompt: { text: 'Free coffee', weight: 15, code: 'COFFEE' } },
        { prompt: { text: 'Not today', weight: 25, outcome: 'loss' } },
        { prompt: { text: 'Free delivery', weight: 15, code: 'DELIVERY' } },
        { prompt: { text: 'A slice of cake', weight: 10, code: 'CAKE' } },
        { prompt: { text: 'Half price', weight: 5, code: 'HALF' } },
      ],
    },
    picker: {
      name: 'Name picker',
      summary: 'Draw names until all have had a turn.',
      attributes: { heading: 'Who is next?' },
      sample: names('Amara, Ben, Chloe, Diego, Elif, Farid, Grace, Hiro, Isla, Jonas'),
    },
  },
  settings: {
    rounds: { label: 'Spins for each player', unset: 'No limit' },
    removeWinner: { label: 'Take each winner off the wheel' },
    slices: {
      label: 'Width of the slices',
      help: 'The chances are the same either way.',
      values: { weighted: 'By chance', equal: 'All alike' },
    },
    duration: { label: 'Seconds that a spin takes' },
  },
};
