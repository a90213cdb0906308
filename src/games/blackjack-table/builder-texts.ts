import type { BuilderTexts } from '../meta.js';

const BETS_EN = 'The lowest bet can’t be above the highest bet or the starting chips.';

const en: BuilderTexts = {
  name: 'Blackjack',
  summary: 'Beat the computer to 21.',
  recipes: {
    drill: {
      name: 'Strategy drill',
      summary: 'Ten blackjack decisions, with a coach.',
      attributes: { heading: 'Hit or stand?' },
    },
  },
  settings: {
    rules: {
      label: 'Rules',
      help: 'Casino rules add bets, doubling, splitting and drills.',
      values: { simple: 'Simple', classic: 'Classic', casino: 'Casino' },
    },
    autoDeal: { label: 'Skip the welcome' },
    decks: { label: 'Decks in the shoe', values: { infinite: 'Endless' } },
    stack: {
      label: 'First cards to deal',
      help: 'In order: player, computer, player, hidden card.',
      example: '3C QS JH KD',
      invalid: 'Write each card as its rank and its suit’s letter, such as AS 10H KD.',
      conflict: 'The shoe doesn’t hold that many of one card. Use more decks.',
    },
    drill: {
      label: 'Hands to practise',
      unset: 'None: play whole games',
      values: { all: 'All kinds', hard: 'Hard hands', soft: 'Soft hands', pairs: 'Pairs' },
      other: 'My own list',
      example: '10 6 v 10, A 7 v 9',
      invalid: 'Write hands below 21 against the dealer’s card, such as 10 6 v 10, A 7 v 9.',
      conflict: 'Empty “First cards to deal”, and use enough decks for these hands.',
    },
    soft17: { label: 'On a soft 17, the dealer', values: { stand: 'Stands', hit: 'Hits' } },
    blackjackPays: { label: 'A blackjack pays', values: { '3:2': '3 to 2', '6:5': '6 to 5' } },
    doubleAfterSplit: { label: 'Allow doubling after a split' },
    surrenderRule: { label: 'Surrender', values: { off: 'Not allowed', late: 'Allowed' } },
    minBet: { label: 'Lowest bet', conflict: BETS_EN },
    maxBet: { label: 'Highest bet', conflict: BETS_EN },
    startChips: { label: 'Starting chips', conflict: BETS_EN },
    coach: {
      label: 'Coach',
      help: 'Gives hints, and judges each decision. A drill always has one.',
      conflict: 'The simple rules leave nothing to decide. Choose other rules, or no coach.',
    },
  },
};

const BETS_PT = 'A aposta mínima não pode passar da máxima nem das fichas iniciais.';

const ptBR: BuilderTexts = {
  name: 'Blackjack',
  summary: 'Vença o computador no 21.',
  recipes: {
    drill: {
      name: 'Treino de estratégia',
      summary: 'Dez decisões de blackjack, com treinador.',
      attributes: { heading: 'Pedir ou parar?' },
    },
  },
  settings: {
    rules: {
      label: 'Regras',
      help: 'As de cassino trazem apostas, dobrar, dividir e treinos.',
      values: { simple: 'Simples', classic: 'Clássicas', casino: 'Cassino' },
    },
    autoDeal: { label: 'Pular as boas-vindas' },
    decks: { label: 'Baralhos em jogo', values: { infinite: 'Infinitos' } },
    stack: {
      label: 'Primeiras cartas a sair',
      help: 'Na ordem: jogador, computador, jogador, carta oculta.',
      example: '3C QS JH KD',
      invalid: 'Escreva o valor e o naipe (S espadas, H copas, D ouros, C paus), como AS 10H KD.',
      conflict: 'Não há tantas cópias de uma mesma carta. Use mais baralhos.',
    },
    drill: {
      label: 'Mãos para treinar',
      unset: 'Nenhuma: jogar partidas inteiras',
      values: { all: 'Todos os tipos', hard: 'Mãos duras', soft: 'Mãos macias', pairs: 'Pares' },
      other: 'Minha própria lista',
      example: '10 6 v 10, A 7 v 9',
      invalid: 'Escreva mãos abaixo de 21 contra a carta da banca, como 10 6 v 10, A 7 v 9.',
      conflict: 'Esvazie “Primeiras cartas a sair” e use baralhos suficientes para estas mãos.',
    },
    soft17: { label: 'Com 17 macio, a banca', values: { stand: 'Para', hit: 'Pede' } },
    blackjackPays: { label: 'Um blackjack paga', values: { '3:2': '3 para 2', '6:5': '6 para 5' } },
    doubleAfterSplit: { label: 'Permitir dobrar depois de dividir' },
    surrenderRule: { label: 'Desistência', values: { off: 'Proibida', late: 'Permitida' } },
    minBet: { label: 'Aposta mínima', conflict: BETS_PT },
    maxBet: { label: 'Aposta máxima', conflict: BETS_PT },
    startChips: { label: 'Fichas iniciais', conflict: BETS_PT },
    coach: {
      label: 'Treinador',
      help: 'Dá dicas e avalia cada decisão. Um treino sempre tem um.',
      conflict: 'Nas regras simples não há o que decidir. Escolha outras ou tire o treinador.',
    },
  },
};

export const texts = { en, 'pt-BR': ptBR };
