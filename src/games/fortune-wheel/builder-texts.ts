import type { BuilderTexts, StarterTexts } from '../meta.js';

const names = (list: string): StarterTexts['sample'] =>
  list.split(', ').map((prompt) => ({ prompt }));

const en: BuilderTexts = {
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

const ptBR: BuilderTexts = {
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
      sample: names('Alice, Bruno, Caio, Davi, Elisa, Flora, Gael, Helena, Igor, Júlia'),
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
};

export const texts = { en, 'pt-BR': ptBR };
