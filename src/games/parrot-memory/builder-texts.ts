import type { BuilderTexts } from '../meta.js';

const en: BuilderTexts = {
  name: 'Memory',
  summary: 'Turn the cards and find the pairs.',
  sample: [],
  recipes: {
    teams: {
      name: 'Class teams',
      summary: 'Teams take turns at the big screen.',
      attributes: { heading: 'Capitals of the world', players: 'Foxes, Owls' },
      sample: [
        { prompt: 'Japan', answer: 'Tokyo' },
        { prompt: 'Kenya', answer: 'Nairobi' },
        { prompt: 'Peru', answer: 'Lima' },
        { prompt: 'Norway', answer: 'Oslo' },
        { prompt: 'Egypt', answer: 'Cairo' },
        { prompt: 'Canada', answer: 'Ottawa' },
        { prompt: 'Portugal', answer: 'Lisbon' },
        { prompt: 'Vietnam', answer: 'Hanoi' },
        { prompt: 'Australia', answer: 'Canberra' },
        { prompt: 'Morocco', answer: 'Rabat' },
      ],
    },
  },
  settings: {
    rounds: {
      label: 'Boards to play',
      help: 'The results follow the last one.',
      unset: 'No end',
    },
    cards: {
      label: 'Cards on the board',
      unset: 'The player chooses',
      values: { all: 'All, up to 100' },
      conflict: 'Your list has too few pairs for this many cards.',
    },
    draw: {
      label: 'Pairs on the next board',
      values: { random: 'Any, at random', cycle: 'Those not seen yet' },
    },
    flipDelay: { label: 'Seconds that a wrong pair stays up', unset: 'By length' },
    clockStart: {
      label: 'The clock starts',
      values: { deal: 'At the deal', flip: 'At the first card' },
    },
    numbered: { label: 'Number the cards', help: 'A class can then call them out.' },
    timer: { label: 'Show a clock' },
  },
};

const ptBR: BuilderTexts = {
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
};

export const texts = { en, 'pt-BR': ptBR };
