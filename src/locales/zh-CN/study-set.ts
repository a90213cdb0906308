import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study-set.js';

export const texts: Translation<typeof english> = {
  title: '学习集',
  knownCount: '已掌握',
  test: '测验',
  upNext: '下一个',
  begin: '选一个游戏来学习这份列表。',
  choose: '成绩以最近一次测验为准。',
  missesFirst: '下一个游戏从你答错的（{count}）开始。',
  allKnown: '整份列表你都掌握了。',
  knowsOf: '已掌握 {right}/{count}',
  practised: '练习完成',
  play: '开始：{name}',
  resume: '继续：{name}',
  back: '全部游戏',
  loading: '加载中…',
  failed: '游戏未能加载，请再选一次。',
};
