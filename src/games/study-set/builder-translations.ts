// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  'pt-BR': {
    name: 'Kit de estudo',
    summary: 'Todos os jogos de palavras com uma lista e uma nota.',
    recipes: {
      vocabulary: {
        name: 'Vocabulário',
        summary: 'Lição de casa: aprender as palavras e fazer o teste.',
        attributes: { heading: 'Animais em inglês' },
        languages: ['en', 'pt'],
        sample: [
          { prompt: 'dog', answer: 'cachorro' },
          { prompt: 'cat', answer: 'gato' },
          { prompt: 'parrot', answer: 'papagaio' },
          { prompt: 'cow', answer: 'vaca' },
          { prompt: 'fish', answer: 'peixe' },
          { prompt: 'sheep', answer: 'ovelha' },
          { prompt: 'bear', answer: 'urso' },
          { prompt: 'frog', answer: 'sapo' },
        ],
      },
    },
    settings: {
      mode: {
        label: 'As respostas do quiz são',
        values: { choose: 'Escolhidas', type: 'Digitadas' },
      },
      rounds: { label: 'Testes que podem ser feitos', unset: 'Sem limite' },
    },
  },
};
