// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  'pt-BR': {
    name: 'Ligue os pares',
    summary: 'Encaixe cada palavra na sua outra metade.',
    settings: { rounds: { label: 'Tabuleiros', unset: 'A lista inteira' } },
  },
};
