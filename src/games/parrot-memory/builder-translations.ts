// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  'pt-BR': {
    name: 'Memória',
    summary: 'Vire as cartas e ache os pares.',
    sample: [],
    recipes: {
      teams: {
        name: 'Turma em equipes',
        summary: 'As equipes se revezam no telão.',
        attributes: { heading: 'Capitais do Brasil', players: 'Onças, Araras' },
        sample: [
          { prompt: 'Bahia', answer: 'Salvador' },
          { prompt: 'Pará', answer: 'Belém' },
          { prompt: 'Ceará', answer: 'Fortaleza' },
          { prompt: 'Paraná', answer: 'Curitiba' },
          { prompt: 'Amazonas', answer: 'Manaus' },
          { prompt: 'Goiás', answer: 'Goiânia' },
          { prompt: 'Piauí', answer: 'Teresina' },
          { prompt: 'Alagoas', answer: 'Maceió' },
          { prompt: 'Sergipe', answer: 'Aracaju' },
          { prompt: 'Tocantins', answer: 'Palmas' },
        ],
      },
    },
    settings: {
      rounds: {
        label: 'Tabuleiros por partida',
        help: 'O resultado vem depois do último.',
        unset: 'Sem fim',
      },
      cards: {
        label: 'Cartas no tabuleiro',
        unset: 'O jogador escolhe',
        values: { all: 'Todas, até 100' },
        conflict: 'Sua lista tem poucos pares para tantas cartas.',
      },
      draw: {
        label: 'Pares do próximo tabuleiro',
        values: { random: 'Ao acaso', cycle: 'Os ainda não vistos' },
      },
      flipDelay: { label: 'Segundos em que um par errado fica à vista', unset: 'Pelo texto' },
      clockStart: {
        label: 'O relógio começa',
        values: { deal: 'Ao dar as cartas', flip: 'Na primeira carta' },
      },
      numbered: { label: 'Numerar as cartas', help: 'Assim a turma pode pedi-las em voz alta.' },
      timer: { label: 'Mostrar um relógio' },
    },
  },
};
