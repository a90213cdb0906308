// Italian, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.ending.js';

export const texts: Translation<typeof english> = {
  endingPerfect: 'Perfetto!',
  endingGood: 'Ben giocato!',
  endingFair: 'Niente male!',
  endingPoor: 'Continua ad allenarti!',
  endingUngraded: 'Grazie per aver giocato',
  gradeIs: 'Voto {grade}',
  showStage: 'Vedi il gioco',
  showEnding: 'Vedi il risultato',
  shareResult: 'Condividi',
  markWon: 'Round {round}: vinto',
  markWonAtTry: 'Round {round}: vinto al tentativo {tries}',
  markLost: 'Round {round}: perso',
  markTied: 'Round {round}: pareggio',
  statsPlayed: 'Partite',
  statsStreak: 'Giorni di fila',
  streakIs: 'Giorni di fila: {streak}',
  statsBestStreak: 'Serie migliore',
  statsBestGrade: 'Voto migliore',
  nextGameIn: 'Prossima partita tra {time}',
  playToday: 'Gioca la partita di oggi',
};
