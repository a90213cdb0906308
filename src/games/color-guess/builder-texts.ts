import type { BuilderTexts } from '../meta.js';

const en: BuilderTexts = {
  name: 'Colours',
  summary: 'Pick the colour from its numbers.',
  recipes: {
    daily: {
      name: 'Daily quiz',
      summary: 'Five new colours a day, with a streak.',
      attributes: { heading: 'Colour of the day' },
    },
  },
  settings: {
    choices: { label: 'Colours to choose from' },
    difficulty: { label: 'Difficulty', values: { easy: 'Easy', normal: 'Normal', hard: 'Hard' } },
    tries: {
      label: 'Misses that lose a round',
      unset: 'No limit',
      conflict: 'Allow fewer misses than there are colours.',
    },
    format: { label: 'Colours are written as', values: { rgb: 'RGB', hex: 'Hex', hsl: 'HSL' } },
    hints: { label: 'Hints after a miss' },
  },
};

const ptBR: BuilderTexts = {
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
};

export const texts = { en, 'pt-BR': ptBR };
