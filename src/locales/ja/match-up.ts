import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/match-up.js';

export const texts: Translation<typeof english> = {
  title: 'ペア合わせ',
  prompts: '問題',
  answers: '答え',
  begin: '合うピースを2つ選びましょう。',
  otherHalf: 'もう片方を選びましょう。',
  fits: 'ぴったり！あと{count}組。',
  misfit: 'その2つは合いません。もう一度どうぞ。',
  cleared: '全部そろいました！',
  flawless: 'ノーミスで全部そろいました！',
  knew: '一回で正解',
  missed: '要復習',
};
