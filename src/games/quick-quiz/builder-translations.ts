// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  'pt-BR': {
    name: 'Quiz',
    summary: 'Escolha ou digite cada resposta.',
    settings: {
      mode: { label: 'As respostas são', values: { choose: 'Escolhidas', type: 'Digitadas' } },
      choices: { label: 'Respostas para escolher' },
      rounds: { label: 'Perguntas', unset: 'A lista inteira' },
    },
  },
};
