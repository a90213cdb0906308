import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.ending.js';

export const texts: Translation<typeof english> = {
  endingPerfect: 'Perfeito!',
  endingGood: 'Mandou bem!',
  endingFair: 'Nada mal!',
  endingPoor: 'Continue treinando!',
  endingUngraded: 'Obrigado por jogar',
  gradeIs: 'Nota {grade}',
  showStage: 'Ver o jogo',
  showEnding: 'Ver o resultado',
  shareResult: 'Compartilhar',
  markWon: 'Rodada {round}: vitória',
  markWonAtTry: 'Rodada {round}: vitória na tentativa {tries}',
  markLost: 'Rodada {round}: derrota',
  markTied: 'Rodada {round}: empate',
  statsPlayed: 'Jogos',
  statsStreak: 'Dias seguidos',
  streakIs: 'Dias seguidos: {streak}',
  statsBestStreak: 'Melhor série',
  statsBestGrade: 'Melhor nota',
  nextGameIn: 'Próximo jogo em {time}',
  playToday: 'Jogar o jogo de hoje',
};
