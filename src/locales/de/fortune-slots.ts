import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-slots.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'Glücksautomat',
  credits: 'Credits',
  marquee: 'Gewinne {count}',
  marqueeNoCredits: 'Dreh und gewinn',

  welcome: 'Hallo, {name}!',
  goodLuck: 'Viel Glück!',
  ready: { one: 'Ein Dreh kostet {count} Credit.', other: 'Ein Dreh kostet {count} Credits.' },
  notReady: 'Der Automat ist noch nicht bereit.',
  spinning: 'Die Walzen laufen…',
  won: { one: 'Du gewinnst {count} Credit!', other: 'Du gewinnst {count} Credits!' },
  wonNoCredits: 'Gewonnen!',
  broke: 'Zu wenige Credits.',
  brokeTopup: 'Zu wenige Credits: Drücke „{topup}“.',
  reels: 'Walzen',
  symbol: 'Symbol {number}',

  odds: 'Linien und Chancen',
  payLines: 'Drei Gleiche in Reihe, Spalte oder Diagonale gewinnen.',
  chance: 'Gewinnchance',
  payback: 'Auszahlung',

  topup: 'Aufladen',
  simulation:
    'Dies ist eine Simulation. Der Code lässt sich nicht bezahlen, nichts wird abgebucht.',
  pix: 'Simulierter Pix-Code',
  pixCode: 'PIX-SIMULATION-OHNE-WERT-0000',
  add: { one: '+{count} Credit', other: '+{count} Credits' },
  balance: { one: 'Du hast {count} Credit.', other: 'Du hast {count} Credits.' },
  close: 'Schließen',
};
