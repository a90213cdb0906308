import type { BuilderTexts } from '../meta.js';

const en: BuilderTexts = {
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

const ptBR: BuilderTexts = {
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
};

export const texts = { en, 'pt-BR': ptBR };
