import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study-set.js';

export const texts: Translation<typeof english> = {
  title: '学習セット',
  knownCount: '習得',
  test: 'テスト',
  upNext: '次はこれ',
  begin: 'ゲームを選んで、このリストを覚えましょう。',
  choose: '最後のテストが成績になります。',
  missesFirst: '次のゲームは、まちがえたもの（{count}）から始まります。',
  allKnown: 'リストをすべて覚えました。',
  knowsOf: '{count}問中{right}問を習得',
  practised: '練習完了',
  play: 'スタート：{name}',
  resume: '続き：{name}',
  back: 'ゲーム一覧',
  loading: '読み込み中…',
  failed: '読み込めませんでした。もう一度選んでください。',
};
