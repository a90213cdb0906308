// Dutch, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.ending.js';

export const texts: Translation<typeof english> = {
  endingPerfect: 'Perfect!',
  endingGood: 'Goed gespeeld!',
  endingFair: 'Niet slecht!',
  endingPoor: 'Blijf oefenen!',
  endingUngraded: 'Bedankt voor het spelen',
  gradeIs: 'Resultaat {grade}',
  showStage: 'Bekijk het spel',
  showEnding: 'Bekijk de uitslag',
  shareResult: 'Delen',
  markWon: 'Ronde {round}: gewonnen',
  markWonAtTry: 'Ronde {round}: gewonnen bij poging {tries}',
  markLost: 'Ronde {round}: verloren',
  markTied: 'Ronde {round}: gelijkspel',
  statsPlayed: 'Gespeeld',
  statsStreak: 'Dagen op rij',
  streakIs: 'Dagen op rij: {streak}',
  statsBestStreak: 'Beste reeks',
  statsBestGrade: 'Beste resultaat',
  nextGameIn: 'Volgend spel over {time}',
  playToday: 'Speel het spel van vandaag',
};
