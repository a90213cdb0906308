// German, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.js';

export const texts: Translation<typeof english> = {
  round: 'Runde',
  roundOf: '{round}/{rounds}',
  roundsWon: {
    one: '{won} von {count} Runde gewonnen',
    other: '{won} von {count} Runden gewonnen',
  },
  copy: 'Ergebnis kopieren',
  copied: 'Kopiert!',
  restart: 'Neustart',
  fullscreen: 'Vollbild',
  exitFullscreen: 'Vollbild beenden',
  oldBrowser: 'Dieses Spiel braucht einen neueren Browser.',
  loadAgain: 'Spiel neu laden',
  limit: 'Dieses Spiel hat sein Zuglimit erreicht.',
  required: 'Spiel zuerst zu Ende.',
  refused: 'Dieses Spiel ist noch nicht spielbar',
  confirmYes: 'Ja',
  confirmNo: 'Nein',
  newGame: 'Neues Spiel',
  newGameQuestion: 'Neues Spiel starten? Dieses Ergebnis geht verloren.',
  handedIn: 'Dieses Ergebnis wurde schon abgegeben.',
  handInAgain: 'Erneut abgeben',
  sending: 'Wird gesendet …',
  notSent: 'Nicht gesendet. Prüfe die Verbindung und versuche es erneut.',
};
