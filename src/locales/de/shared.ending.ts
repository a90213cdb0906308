// German, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.ending.js';

export const texts: Translation<typeof english> = {
  endingPerfect: 'Perfekt!',
  endingGood: 'Gut gespielt!',
  endingFair: 'Nicht schlecht!',
  endingPoor: 'Übung macht’s!',
  endingUngraded: 'Danke fürs Spielen',
  gradeIs: 'Wertung {grade}',
  showStage: 'Zum Spiel',
  showEnding: 'Zum Ergebnis',
  shareResult: 'Teilen',
  markWon: 'Runde {round}: gewonnen',
  markWonAtTry: 'Runde {round}: im {tries}. Versuch gewonnen',
  markLost: 'Runde {round}: verloren',
  markTied: 'Runde {round}: unentschieden',
  statsPlayed: 'Spiele',
  statsStreak: 'Tage in Folge',
  streakIs: 'Tage in Folge: {streak}',
  statsBestStreak: 'Beste Serie',
  statsBestGrade: 'Beste Wertung',
  nextGameIn: 'Nächstes Spiel in {time}',
  playToday: 'Heutiges Spiel starten',
};
