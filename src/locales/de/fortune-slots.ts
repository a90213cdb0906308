// German, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-slots.js';

export const texts: Translation<typeof english> = {
  title: 'Glücksrad',
  credits: 'Credits',
  marquee: 'Gewinne {count}',
  marqueeNoCredits: 'Dreh und gewinn',

  invite: 'Melde dich an und spiel mit!',
  name: 'Vor- und Nachname',
  phone: 'Handynummer',
  signUp: 'Los geht’s',
  nameMissing: 'Gib deinen Namen ein.',
  nameSingle: 'Der Nachname fehlt.',
  nameLetters: 'Ein Name braucht Buchstaben.',
  nameLong: 'Höchstens 100 Zeichen.',
  phoneMissing: 'Gib deine Nummer ein.',
  phoneDigits: 'Bitte nur Ziffern.',
  phoneLength: '11 Ziffern, mit Vorwahl.',
  phoneArea: 'Keine brasilianische Vorwahl.',
  phoneMobile: 'Nach der Vorwahl fehlt die 9.',
  phoneRange: 'Bitte 7 bis 15 Ziffern.',

  welcome: 'Hallo, {name}!',
  goodLuck: 'Viel Glück!',
  spin: 'Drehen',
  ready: { one: 'Ein Dreh kostet {count} Credit.', other: 'Ein Dreh kostet {count} Credits.' },
  notReady: 'Der Automat ist noch nicht bereit.',
  spinning: 'Die Walzen laufen…',
  won: { one: 'Du gewinnst {count} Credit!', other: 'Du gewinnst {count} Credits!' },
  wonNoCredits: 'Gewonnen!',
  lost: 'Diesmal kein Glück.',
  failed: 'Der Dreh schlug fehl und war gratis. Versuch’s noch mal.',
  broke: 'Zu wenige Credits.',
  brokeTopup: 'Zu wenige Credits: Drücke „{topup}“.',
  reels: 'Walzen',
  symbol: 'Symbol {number}',

  odds: 'Linien und Chancen',
  payLines: 'Drei Gleiche in Reihe, Spalte oder Diagonale gewinnen.',
  chance: 'Gewinnchance',
  payback: 'Auszahlung',
  remoteOdds: 'Der Veranstalter bestimmt jedes Ergebnis.',

  topup: 'Aufladen',
  simulation:
    'Dies ist eine Simulation. Der Code lässt sich nicht bezahlen, nichts wird abgebucht.',
  pix: 'Simulierter Pix-Code',
  pixCode: 'PIX-SIMULATION-OHNE-WERT-0000',
  copyCode: 'Code kopieren',
  add: { one: '+{count} Credit', other: '+{count} Credits' },
  balance: { one: 'Du hast {count} Credit.', other: 'Du hast {count} Credits.' },
  close: 'Schließen',
};
