import type { BuilderTexts } from '../meta.js';

const en: BuilderTexts = {
  name: 'Word search',
  summary: 'Find the words among the letters.',
  settings: {
    directions: {
      label: 'Words run',
      values: { easy: 'Across and down', all: 'In all eight directions' },
    },
    clues: { label: 'List the clues, not the words' },
    words: { label: 'Most words in a puzzle' },
    rounds: { label: 'Puzzles', unset: 'The whole list' },
  },
};

const ptBR: BuilderTexts = {
  name: 'Caça-palavras',
  summary: 'Ache as palavras entre as letras.',
  settings: {
    directions: {
      label: 'As palavras ficam',
      values: { easy: 'Na horizontal e na vertical', all: 'Nas oito direções' },
    },
    clues: { label: 'Listar as dicas, não as palavras' },
    words: { label: 'Máximo de palavras por grade' },
    rounds: { label: 'Grades', unset: 'A lista inteira' },
  },
};

export const texts = { en, 'pt-BR': ptBR };
