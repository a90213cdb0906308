// Turkish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.ending.js';

export const texts: Translation<typeof english> = {
  endingPerfect: 'Mükemmel!',
  endingGood: 'İyi oynadın!',
  endingFair: 'Fena değil!',
  endingPoor: 'Çalışmaya devam!',
  endingUngraded: 'Oynadığın için teşekkürler',
  gradeIs: 'Başarı {grade}',
  showStage: 'Oyunu gör',
  showEnding: 'Sonucu gör',
  shareResult: 'Paylaş',
  markWon: '{round}. tur: kazanıldı',
  markWonAtTry: '{round}. tur: {tries}. denemede kazanıldı',
  markLost: '{round}. tur: kaybedildi',
  markTied: '{round}. tur: berabere',
  statsPlayed: 'Oynanan',
  statsStreak: 'Günlük seri',
  streakIs: 'Günlük seri: {streak}',
  statsBestStreak: 'En iyi seri',
  statsBestGrade: 'En iyi başarı',
  nextGameIn: 'Sonraki oyuna {time} kaldı',
  playToday: 'Bugünün oyununu oyna',
};
