// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  'pt-BR': {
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
  },
};
