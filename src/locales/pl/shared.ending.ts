// Polish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.ending.js';

export const texts: Translation<typeof english> = {
  endingPerfect: 'Bezbłędnie!',
  endingGood: 'Dobra gra!',
  endingFair: 'Nieźle!',
  endingPoor: 'Ćwicz dalej!',
  endingUngraded: 'Dziękujemy za grę',
  gradeIs: 'Ocena {grade}',
  showStage: 'Zobacz grę',
  showEnding: 'Zobacz wynik',
  shareResult: 'Udostępnij',
  markWon: 'Runda {round}: wygrana',
  markWonAtTry: 'Runda {round}: wygrana w {tries}. próbie',
  markLost: 'Runda {round}: przegrana',
  markTied: 'Runda {round}: remis',
  statsPlayed: 'Gry',
  statsStreak: 'Dni z rzędu',
  streakIs: 'Dni z rzędu: {streak}',
  statsBestStreak: 'Rekord serii',
  statsBestGrade: 'Rekord oceny',
  nextGameIn: 'Następna gra za {time}',
  playToday: 'Zagraj w dzisiejszą grę',
};
