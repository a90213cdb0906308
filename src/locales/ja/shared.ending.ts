// Japanese, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.ending.js';

export const texts: Translation<typeof english> = {
  endingPerfect: 'パーフェクト！',
  endingGood: 'お見事！',
  endingFair: 'なかなか！',
  endingPoor: '練習あるのみ！',
  endingUngraded: 'プレイありがとう',
  gradeIs: '成績 {grade}',
  showStage: 'ゲームを見る',
  showEnding: '結果を見る',
  shareResult: 'シェア',
  markWon: 'ラウンド{round}：勝ち',
  markWonAtTry: 'ラウンド{round}：{tries}回目で成功',
  markLost: 'ラウンド{round}：負け',
  markTied: 'ラウンド{round}：引き分け',
  statsPlayed: 'プレイ数',
  statsStreak: '連続日数',
  streakIs: '連続日数：{streak}',
  statsBestStreak: '最長連続',
  statsBestGrade: '最高成績',
  nextGameIn: '次のゲームまで {time}',
  playToday: '今日のゲームをプレイ',
};
