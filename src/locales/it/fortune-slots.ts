import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-slots.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'Slot della fortuna',
  credits: 'Crediti',
  marquee: 'Vinci {count}',
  marqueeNoCredits: 'Gira e vinci',

  welcome: 'Ciao, {name}!',
  goodLuck: 'Buona fortuna!',
  ready: { one: 'Un giro costa {count} credito.', other: 'Un giro costa {count} crediti.' },
  notReady: 'La macchina non è ancora pronta.',
  spinning: 'I rulli girano…',
  won: {
    one: 'Hai vinto {count} credito!',
    many: 'Hai vinto {count} di crediti!',
    other: 'Hai vinto {count} crediti!',
  },
  wonNoCredits: 'Hai vinto!',
  broke: 'Crediti insufficienti.',
  brokeTopup: 'Crediti insufficienti: premi «{topup}».',
  reels: 'Rulli',
  symbol: 'Simbolo {number}',

  odds: 'Linee e probabilità',
  payLines: 'Vinci con tre uguali in riga, colonna o diagonale.',
  chance: 'Probabilità',
  payback: 'Ritorno',

  topup: 'Ricarica',
  simulation: 'È una simulazione. Il codice non si può pagare e non c’è alcun addebito.',
  pix: 'Codice Pix simulato',
  pixCode: 'PIX-SIMULATO-SENZA-VALORE-0000',
  add: { one: '+{count} credito', other: '+{count} crediti' },
  balance: {
    one: 'Hai {count} credito.',
    many: 'Hai {count} di crediti.',
    other: 'Hai {count} crediti.',
  },
  close: 'Chiudi',
};
