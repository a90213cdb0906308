// Italian, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-slots.js';

export const texts: Translation<typeof english> = {
  title: 'Ruota della fortuna',
  credits: 'Crediti',
  marquee: 'Vinci {count}',
  marqueeNoCredits: 'Gira e vinci',

  invite: 'Iscriviti e tenta la fortuna!',
  name: 'Nome e cognome',
  phone: 'Cellulare',
  signUp: 'Inizia a giocare',
  nameMissing: 'Scrivi il tuo nome.',
  nameSingle: 'Manca il cognome.',
  nameLetters: 'Un nome deve avere lettere.',
  nameLong: 'Al massimo 100 caratteri.',
  phoneMissing: 'Scrivi il tuo numero.',
  phoneDigits: 'Usa solo cifre.',
  phoneLength: 'Usa 11 cifre, con prefisso.',
  phoneArea: 'Il prefisso non è brasiliano.',
  phoneMobile: 'Metti un 9 dopo il prefisso.',
  phoneRange: 'Usa da 7 a 15 cifre.',

  welcome: 'Ciao, {name}!',
  goodLuck: 'Buona fortuna!',
  spin: 'Gira',
  ready: { one: 'Un giro costa {count} credito.', other: 'Un giro costa {count} crediti.' },
  notReady: 'La macchina non è ancora pronta.',
  spinning: 'I rulli girano…',
  won: {
    one: 'Hai vinto {count} credito!',
    many: 'Hai vinto {count} di crediti!',
    other: 'Hai vinto {count} crediti!',
  },
  wonNoCredits: 'Hai vinto!',
  lost: 'Stavolta niente.',
  failed: 'Il giro non è riuscito e non ti è costato nulla. Riprova.',
  broke: 'Crediti insufficienti.',
  brokeTopup: 'Crediti insufficienti: premi «{topup}».',
  reels: 'Rulli',
  symbol: 'Simbolo {number}',

  odds: 'Linee e probabilità',
  payLines: 'Vinci con tre uguali in riga, colonna o diagonale.',
  chance: 'Probabilità',
  payback: 'Ritorno',
  remoteOdds: 'Ogni risultato è deciso dall’organizzatore.',

  topup: 'Ricarica',
  simulation: 'È una simulazione. Il codice non si può pagare e non c’è alcun addebito.',
  pix: 'Codice Pix simulato',
  pixCode: 'PIX-SIMULATO-SENZA-VALORE-0000',
  copyCode: 'Copia codice',
  add: { one: '+{count} credito', other: '+{count} crediti' },
  balance: {
    one: 'Hai {count} credito.',
    many: 'Hai {count} di crediti.',
    other: 'Hai {count} crediti.',
  },
  close: 'Chiudi',
};
