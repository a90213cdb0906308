// Polish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/blackjack-table.js';

export const texts: Translation<typeof english> = {
  title: 'Blackjack',
  welcome: 'Witaj w blackjacku!',
  askDeal: 'Zaczynamy nową rundę?',
  askHit: 'Dobierasz kartę?',
  dealing: 'Rozdawanie…',
  computerPlays: 'Ruch krupiera…',
  win: 'Wygrywasz!',
  loss: 'Krupier wygrywa!',
  tie: 'Remis!',
  left: 'Koniec gry',
  loading: 'Wczytywanie…',
  loadFailed: 'Nie wczytano części stołu.',

  deal: 'Rozdaj',
  leave: 'Wyjdź',
  comeBack: 'Nowa gra',
  hit: 'Dobierz',
  stand: 'Pas',
  retry: 'Ponów',

  player: 'Ty',
  computer: 'Krupier',
  bust: 'Fura',
  wins: 'Wygrane',
  losses: 'Porażki',
  ties: 'Remisy',
  cardsOf: '{who}: {cards}. Suma: {total}.',

  simpleMotto: 'Wyższa ręka wygrywa',
  simpleRule: 'Po dwie karty',
  classicMotto: 'Jak najbliżej 21',
  classicRule: 'Krupier dobiera, aż cię dogoni',
  highAces: 'As to 11 punktów',

  card: '{rank} {suit}',
  faceDown: 'zakryta karta',
  ace: 'as',
  jack: 'walet',
  queen: 'dama',
  king: 'król',
  spades: 'pik',
  hearts: 'kier',
  diamonds: 'karo',
  clubs: 'trefl',
};
