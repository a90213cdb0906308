// Simplified Chinese, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.refusals.js';

export const texts: Translation<typeof english> = {
  refusedHint: '制作者需要修改列表。',
  atEntry: '第 {place} 项（“{name}”）：{reason}',
  atRow: '第 {place} 行（“{name}”）：{reason}',
  pairCount: '游戏需要 {min} 到 {max} 对，此列表有 {count} 对。',
  sliceCount: '转盘需要 {min} 到 {max} 格，此列表有 {count} 格。',
  symbolCount: '转轮需要 {min} 到 {max} 种图案，此列表有 {count} 种。',
  colorCount: '游戏需要 {min} 到 {max} 种颜色，此列表有 {count} 种。',
  tooManyRows: '列表最多 {max} 行，请拆分。',
  tooHeavy: '图片和声音超过 {max} MB。请删除一些，或改用网址。',
  emptyEntry: '请添加文字、图片或声音。',
  needsName: '请添加名称或图片。',
  longText: '文字最多 {max} 个字符。',
  longCode: '兑换码最多 {max} 个字符。',
  badWeight: '请把概率写成数字，如 5、0.5 或 1000。',
  needsPercent: '请和其他项一样，用 % 表示概率。',
  percentTotal: '概率合计为 {total}%，而不是 100%。',
  badColor: '请换一种颜色，如 #e33 或 teal。',
  badOutcome: '请把结果写成“win”或“loss”。',
  sameName: '另一个奖品已使用此名称或 id，请给其中一个改名。',
  sameLook: '前面有一个图案与它相同。请修改其中一个，或使用相同的 id。',
  thirdInPair: '“{pair}”这一对已经有两张牌了。',
  noPartner: '缺少与它配对的内容。请补上或删除。',
  bareText: '无法确定“{text}”是什么。请把每一项单独放进 <span> 或表格的一行。',
  crowdedRow: '这里有 {count} 项，请只保留 {max} 项。',
  noWords: '至少需要两个由 {min} 到 {max} 个字母或汉字组成、不含其他符号的答案。',
  noCrossing: '答案之间没有相同的字，无法交叉。请添加更多词语。',
};
