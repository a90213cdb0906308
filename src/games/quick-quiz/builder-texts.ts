import type { BuilderTexts } from '../meta.js';

const en: BuilderTexts = {
  name: 'Quiz',
  summary: 'Choose or type each answer.',
  settings: {
    mode: { label: 'Answers are', values: { choose: 'Chosen', type: 'Typed' } },
    choices: { label: 'Answers to choose from' },
    rounds: { label: 'Questions', unset: 'The whole list' },
  },
};

const ptBR: BuilderTexts = {
  name: 'Quiz',
  summary: 'Escolha ou digite cada resposta.',
  settings: {
    mode: { label: 'As respostas são', values: { choose: 'Escolhidas', type: 'Digitadas' } },
    choices: { label: 'Respostas para escolher' },
    rounds: { label: 'Perguntas', unset: 'A lista inteira' },
  },
};

export const texts = { en, 'pt-BR': ptBR };
