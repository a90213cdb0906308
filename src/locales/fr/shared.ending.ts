// French, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.ending.js';

export const texts: Translation<typeof english> = {
  endingPerfect: 'Parfait !',
  endingGood: 'Bien joué !',
  endingFair: 'Pas mal !',
  endingPoor: 'Encore un effort !',
  endingUngraded: 'Merci d’avoir joué',
  gradeIs: 'Note : {grade}',
  showStage: 'Voir le jeu',
  showEnding: 'Voir le résultat',
  shareResult: 'Partager',
  markWon: 'Manche {round} : gagnée',
  markWonAtTry: 'Manche {round} : gagnée à l’essai {tries}',
  markLost: 'Manche {round} : perdue',
  markTied: 'Manche {round} : égalité',
  statsPlayed: 'Parties',
  statsStreak: 'Jours de suite',
  streakIs: 'Jours de suite : {streak}',
  statsBestStreak: 'Meilleure série',
  statsBestGrade: 'Meilleure note',
  nextGameIn: 'Prochaine partie dans {time}',
  playToday: 'Jouer la partie du jour',
};
