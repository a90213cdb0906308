// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  'pt-BR': {
    name: 'Palavras cruzadas',
    summary: 'Escreva cada palavra a partir da dica.',
    settings: {
      words: { label: 'Máximo de palavras por grade' },
      rounds: { label: 'Grades', unset: 'A lista inteira' },
    },
  },
};
