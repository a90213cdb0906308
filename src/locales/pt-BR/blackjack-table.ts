import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/blackjack-table.js';

export const texts: Translation<typeof english> = {
  title: 'Blackjack',
  welcome: 'Boas vindas ao jogo de Blackjack!',
  askDeal: 'Quer iniciar uma nova rodada?',
  askHit: 'Deseja comprar mais uma carta?',
  dealing: 'Dando as cartas…',
  computerPlays: 'Vez do computador…',
  win: 'O usuário ganhou!',
  loss: 'O computador ganhou!',
  tie: 'Empate!',
  left: 'O jogo acabou',
  loading: 'Carregando…',
  loadFailed: 'Parte desta mesa não carregou.',

  deal: 'Jogar',
  leave: 'Sair',
  comeBack: 'Jogar de novo',
  hit: 'Comprar',
  stand: 'Parar',
  retry: 'Tentar de novo',

  player: 'Você',
  computer: 'Computador',
  bust: 'Estourou',
  wins: 'Ganhou',
  losses: 'Perdeu',
  ties: 'Empatou',
  cardsOf: '{who}: {cards}. Pontuação: {total}.',

  simpleMotto: 'A maior mão ganha',
  simpleRule: 'Duas cartas para cada um',
  classicMotto: 'Chegue perto de 21',
  classicRule: 'O computador compra até alcançar você',
  highAces: 'O ás vale 11',

  card: '{rank} de {suit}',
  faceDown: 'uma carta virada para baixo',
  ace: 'ás',
  jack: 'valete',
  queen: 'dama',
  king: 'rei',
  spades: 'espadas',
  hearts: 'copas',
  diamonds: 'ouros',
  clubs: 'paus',
};
