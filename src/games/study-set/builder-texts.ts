import type { BuilderTexts } from '../meta.js';

const en: BuilderTexts = {
  name: 'Study set',
  summary: 'All the word games over one list, with one grade.',
  recipes: {
    vocabulary: {
      name: 'Vocabulary',
      summary: 'Homework: learn the words, then be tested.',
      attributes: { heading: 'Animals in Spanish' },
      languages: ['es', 'en'],
      sample: [
        { prompt: 'el perro', answer: 'dog' },
        { prompt: 'el gato', answer: 'cat' },
        { prompt: 'el loro', answer: 'parrot' },
        { prompt: 'la vaca', answer: 'cow' },
        { prompt: 'el pez', answer: 'fish' },
        { prompt: 'la oveja', answer: 'sheep' },
        { prompt: 'el oso', answer: 'bear' },
        { prompt: 'la rana', answer: 'frog' },
      ],
    },
  },
  settings: {
    mode: { label: 'The quiz’s answers are', values: { choose: 'Chosen', type: 'Typed' } },
    rounds: { label: 'Tests that may be taken', unset: 'No limit' },
  },
};

const ptBR: BuilderTexts = {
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
};

export const texts = { en, 'pt-BR': ptBR };
