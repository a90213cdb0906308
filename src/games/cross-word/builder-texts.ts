import type { BuilderTexts } from '../meta.js';

const en: BuilderTexts = {
  name: 'Crossword',
  summary: 'Write each word from its clue.',
  settings: {
    words: { label: 'Most words in a puzzle' },
    rounds: { label: 'Puzzles', unset: 'The whole list' },
  },
};

const ptBR: BuilderTexts = {
  name: 'Palavras cruzadas',
  summary: 'Escreva cada palavra a partir da dica.',
  settings: {
    words: { label: 'Máximo de palavras por grade' },
    rounds: { label: 'Grades', unset: 'A lista inteira' },
  },
};

export const texts = { en, 'pt-BR': ptBR };
