import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.hand-in.js';

export const texts: Translation<typeof english> = {
  handIn: '提交',
  handInOnceMore: '再次提交',
  handInName: '你的姓名',
  handInNoName: '请先填写姓名',
  handInCode: '你的成绩码',
  handInHow: '请把这个成绩码发给老师。',
  handInRename: '修改姓名',
  handInCopy: '复制',
  handInSave: '保存',
  handInCopied: '已复制。请粘贴到发给老师的消息中。',
  handInCopyByHand: '请选中成绩码并手动复制。',
  handInSaved: '请在下载中找到文件，并发给老师。',
  handInSent: '你的成绩已发送。',
};
