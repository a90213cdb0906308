// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  'pt-BR': {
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
  },
};
