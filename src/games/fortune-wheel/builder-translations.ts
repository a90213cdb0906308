// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  'pt-BR': {
    name: 'Roleta',
    summary: 'Gire para ganhar um prêmio.',
    recipes: {
      promotion: {
        name: 'Promoção',
        summary: 'Um giro por dia, valendo um cupom.',
        attributes: { heading: 'Gire e ganhe' },
        sample: [
          { prompt: { text: '10% de desconto', weight: 30, code: 'DEZ' } },
          { prompt: { text: 'Café grátis', weight: 15, code: 'CAFE' } },
          { prompt: { text: 'Não foi hoje', weight: 25, outcome: 'loss' } },
          { prompt: { text: 'Frete grátis', weight: 15, code: 'FRETE' } },
          { prompt: { text: 'Fatia de bolo', weight: 10, code: 'BOLO' } },
          { prompt: { text: 'Metade do preço', weight: 5, code: 'METADE' } },
        ],
      },
      picker: {
        name: 'Sorteio de nomes',
        summary: 'Sorteie até todos terem a sua vez.',
        attributes: { heading: 'De quem é a vez?' },
        sample: [
          { prompt: 'Alice' },
          { prompt: 'Bruno' },
          { prompt: 'Caio' },
          { prompt: 'Davi' },
          { prompt: 'Elisa' },
          { prompt: 'Flora' },
          { prompt: 'Gael' },
          { prompt: 'Helena' },
          { prompt: 'Igor' },
          { prompt: 'Júlia' },
        ],
      },
    },
    settings: {
      rounds: { label: 'Giros por jogador', unset: 'Sem limite' },
      removeWinner: { label: 'Tirar da roleta quem foi sorteado' },
      slices: {
        label: 'Largura das fatias',
        help: 'As chances são as mesmas nos dois casos.',
        values: { weighted: 'Pela chance', equal: 'Todas iguais' },
      },
      duration: { label: 'Segundos que um giro dura' },
    },
  },
};
