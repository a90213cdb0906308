import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/flash-cards.js';

export const texts: Translation<typeof english> = {
  title: '闪卡',
  recall: '想一想答案。',
  turn: '翻面',
  didYouKnow: '你答对了吗？',
  again: '再来',
  good: '记得',
  knownPile: '已掌握',
  done: '这是最后一张卡片。',
  due: '{when}要复习的卡片：{count} 张',
  nothingDue: '今天的复习已完成。',
  forget: '清除我的进度',
  forgetQuestion: '要把所有卡片重置为未学吗？',
};
