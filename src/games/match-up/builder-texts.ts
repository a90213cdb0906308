import type { BuilderTexts } from '../meta.js';

const en: BuilderTexts = {
  name: 'Match-up',
  summary: 'Fit each word to its other half.',
  settings: { rounds: { label: 'Boards', unset: 'The whole list' } },
};

const ptBR: BuilderTexts = {
  name: 'Ligue os pares',
  summary: 'Encaixe cada palavra na sua outra metade.',
  settings: { rounds: { label: 'Tabuleiros', unset: 'A lista inteira' } },
};

export const texts = { en, 'pt-BR': ptBR };
