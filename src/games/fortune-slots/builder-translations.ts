// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  'pt-BR': {
    name: 'Caça-níquel',
    summary: 'Alinhe três símbolos.',
    attributes: { ask: 'none' },
    settings: {
      rounds: { label: 'Giros por jogador', unset: 'Sem limite' },
      startCredits: { label: 'Créditos iniciais' },
      cost: { label: 'Créditos que um giro custa' },
      prize: { label: 'Créditos que uma vitória paga' },
      topup: { label: 'Oferecer uma recarga de mentira', help: 'Nenhum dinheiro é cobrado.' },
    },
  },
};
