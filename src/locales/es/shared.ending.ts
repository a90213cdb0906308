// Spanish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.ending.js';

export const texts: Translation<typeof english> = {
  endingPerfect: '¡Perfecto!',
  endingGood: '¡Bien jugado!',
  endingFair: '¡Nada mal!',
  endingPoor: '¡Sigue practicando!',
  endingUngraded: 'Gracias por jugar',
  gradeIs: 'Nota: {grade}',
  showStage: 'Ver el juego',
  showEnding: 'Ver el resultado',
  shareResult: 'Compartir',
  markWon: 'Ronda {round}: ganada',
  markWonAtTry: 'Ronda {round}: ganada en el intento {tries}',
  markLost: 'Ronda {round}: perdida',
  markTied: 'Ronda {round}: empate',
  statsPlayed: 'Partidas',
  statsStreak: 'Días seguidos',
  streakIs: 'Días seguidos: {streak}',
  statsBestStreak: 'Mejor racha',
  statsBestGrade: 'Mejor nota',
  nextGameIn: 'Próxima partida en {time}',
  playToday: 'Jugar la partida de hoy',
};
