import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-slots.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'Fruitautomaat',
  credits: 'Credits',
  marquee: 'Win {count}',
  marqueeNoCredits: 'Draai en win',

  welcome: 'Welkom, {name}!',
  goodLuck: 'Succes!',
  ready: { one: 'Draaien kost {count} credit.', other: 'Draaien kost {count} credits.' },
  notReady: 'De automaat is nog niet klaar.',
  spinning: 'De rollen draaien…',
  won: { one: 'Je wint {count} credit!', other: 'Je wint {count} credits!' },
  wonNoCredits: 'Gewonnen!',
  broke: 'Te weinig credits.',
  brokeTopup: 'Te weinig credits: druk op ‘{topup}’.',
  reels: 'Rollen',
  symbol: 'Symbool {number}',

  odds: 'Winlijnen en kansen',
  payLines: 'Drie dezelfde in een rij, kolom of diagonaal winnen.',
  chance: 'Winkans',
  payback: 'Uitbetaling',

  topup: 'Opwaarderen',
  simulation: 'Dit is een simulatie. De code is niet te betalen en er wordt niets afgeschreven.',
  pix: 'Gesimuleerde Pix-code',
  pixCode: 'PIX-SIMULATIE-GEEN-WAARDE-0000',
  add: { one: '+{count} credit', other: '+{count} credits' },
  balance: { one: 'Je hebt {count} credit.', other: 'Je hebt {count} credits.' },
  close: 'Sluiten',
};
