import type { BuilderTexts } from '../meta.js';

const en: BuilderTexts = {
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

const ptBR: BuilderTexts = {
  name: 'Cartões de estudo',
  summary: 'Vire cada cartão e reveja os difíceis.',
  attributes: { persist: '' },
  settings: {
    persist: {
      label: 'Espaçar as revisões ao longo dos dias',
      help: 'O navegador de cada jogador lembra os cartões e traz cada um de volta na hora de revisar.',
    },
    rounds: { label: 'Cartões por sessão', unset: 'Até saber todos' },
  },
};

export const texts = { en, 'pt-BR': ptBR };
