// Dutch, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/blackjack-table.js';

export const texts: Translation<typeof english> = {
  title: 'Blackjack',
  welcome: 'Welkom bij blackjack!',
  askDeal: 'Een nieuwe ronde?',
  askHit: 'Wil je nog een kaart?',
  dealing: 'Kaarten delen…',
  computerPlays: 'De bank is aan zet…',
  win: 'Jij wint!',
  loss: 'De bank wint!',
  tie: 'Gelijkspel!',
  left: 'Het spel is voorbij',
  loading: 'Laden…',
  loadFailed: 'Een deel van de tafel is niet geladen.',

  deal: 'Delen',
  leave: 'Stoppen',
  comeBack: 'Nieuw spel',
  hit: 'Kaart',
  stand: 'Pas',
  retry: 'Opnieuw',

  player: 'Jij',
  computer: 'Bank',
  bust: 'Kapot',
  wins: 'Winst',
  losses: 'Verlies',
  ties: 'Gelijk',
  cardsOf: '{who}: {cards}. Totaal: {total}.',

  simpleMotto: 'De hoogste hand wint',
  simpleRule: 'Ieder twee kaarten',
  classicMotto: 'Zo dicht mogelijk bij 21',
  classicRule: 'De bank trekt tot ze je inhaalt',
  highAces: 'Azen tellen voor 11',

  card: '{suit} {rank}',
  faceDown: 'een dichte kaart',
  ace: 'aas',
  jack: 'boer',
  queen: 'vrouw',
  king: 'heer',
  spades: 'schoppen',
  hearts: 'harten',
  diamonds: 'ruiten',
  clubs: 'klaveren',
};
