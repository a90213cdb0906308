// Italian, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.js';

export const texts: Translation<typeof english> = {
  round: 'Round',
  roundOf: '{round}/{rounds}',
  roundsWon: 'Round vinti: {won} su {count}',
  copy: 'Copia risultato',
  copied: 'Copiato!',
  restart: 'Ricomincia',
  fullscreen: 'Schermo intero',
  exitFullscreen: 'Esci dallo schermo intero',
  oldBrowser: 'Questo gioco richiede un browser più recente.',
  loadAgain: 'Ricarica il gioco',
  limit: 'Questa partita ha raggiunto il limite di mosse.',
  required: 'Prima finisci la partita.',
  refused: 'Non si può ancora giocare',
  confirmYes: 'Sì',
  confirmNo: 'No',
  newGame: 'Nuova partita',
  newGameQuestion: 'Iniziare una nuova partita? Questo risultato andrà perso.',
  handedIn: 'Questo risultato è già stato consegnato.',
  handInAgain: 'Consegna di nuovo',
  sending: 'Invio…',
  notSent: 'Invio non riuscito. Controlla la connessione e riprova.',
};
