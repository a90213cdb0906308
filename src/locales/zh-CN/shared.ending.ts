// Simplified Chinese, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.ending.js';

export const texts: Translation<typeof english> = {
  endingPerfect: '完美！',
  endingGood: '玩得真棒！',
  endingFair: '还不错！',
  endingPoor: '继续加油！',
  endingUngraded: '感谢参与',
  gradeIs: '成绩 {grade}',
  showStage: '查看游戏',
  showEnding: '查看结果',
  shareResult: '分享',
  markWon: '第 {round} 回合：获胜',
  markWonAtTry: '第 {round} 回合：第 {tries} 次尝试获胜',
  markLost: '第 {round} 回合：失败',
  markTied: '第 {round} 回合：平局',
  statsPlayed: '已玩局数',
  statsStreak: '连续天数',
  streakIs: '连续天数：{streak}',
  statsBestStreak: '最长连续',
  statsBestGrade: '最佳成绩',
  nextGameIn: '距下一局还有 {time}',
  playToday: '开始今天的游戏',
};
