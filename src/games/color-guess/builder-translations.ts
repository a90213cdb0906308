// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  'pt-BR': {
    name: 'Cores',
    summary: 'Descubra a cor pelos números.',
    recipes: {
      daily: {
        name: 'Desafio diário',
        summary: 'Cinco cores novas a cada dia.',
        attributes: { heading: 'A cor do dia' },
      },
    },
    settings: {
      choices: { label: 'Cores para escolher' },
      difficulty: {
        label: 'Dificuldade',
        values: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil' },
      },
      tries: {
        label: 'Erros que perdem a rodada',
        unset: 'Sem limite',
        conflict: 'Permita menos erros do que há cores.',
      },
      format: { label: 'As cores são escritas em', values: { rgb: 'RGB', hex: 'Hex', hsl: 'HSL' } },
      hints: { label: 'Dicas depois de um erro' },
    },
  },
};
