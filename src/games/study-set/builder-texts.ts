import type { BuilderTexts } from '../meta.js';

export const texts: BuilderTexts = {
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
