// Simplified Chinese, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.js';

export const texts: Translation<typeof english> = {
  round: '回合',
  roundOf: '{round}/{rounds}',
  roundsWon: '{count}局{won}胜',
  copy: '复制成绩',
  copied: '已复制！',
  restart: '重新开始',
  fullscreen: '全屏',
  exitFullscreen: '退出全屏',
  oldBrowser: '此游戏需要更新版本的浏览器。',
  loadAgain: '重新加载游戏',
  limit: '本局已达到步数上限。',
  required: '请先完成游戏。',
  refused: '这个游戏暂时还不能玩',
  confirmYes: '是',
  confirmNo: '否',
  newGame: '新游戏',
  newGameQuestion: '要开始新游戏吗？本次成绩将丢失。',
  handedIn: '本次成绩已提交。',
  handInAgain: '再次提交',
  sending: '正在发送…',
  notSent: '未能发送。请检查网络连接后重试。',
};
