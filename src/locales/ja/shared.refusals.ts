// Japanese, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.refusals.js';

export const texts: Translation<typeof english> = {
  refusedHint: '作成者がリストを修正する必要があります。',
  atEntry: '項目{place}（「{name}」）：{reason}',
  atRow: '{place}行目（「{name}」）：{reason}',
  pairCount: '使えるペアは{min}～{max}組ですが、このリストには{count}組あります。',
  sliceCount: 'ルーレットの項目は{min}～{max}個ですが、このリストには{count}個あります。',
  symbolCount: 'リールの絵柄は{min}～{max}種類ですが、このリストには{count}種類あります。',
  colorCount: '色は{min}～{max}種類ですが、このリストには{count}種類あります。',
  tooManyRows: 'リストは{max}行までです。分割してください。',
  tooHeavy: '画像と音声が{max} MBを超えています。減らすか、URLで指定してください。',
  emptyEntry: '文字、画像、音声のいずれかを入れてください。',
  needsName: '名前か画像を入れてください。',
  longText: 'テキストは{max}文字までです。',
  longCode: 'コードは{max}文字までです。',
  badWeight: '確率は5、0.5、1000のような数で書いてください。',
  needsPercent: 'ほかと同じように、確率を%で書いてください。',
  percentTotal: '確率の合計が100%ではなく{total}%です。',
  badColor: '#e33やtealなど、別の色を選んでください。',
  badOutcome: '結果は「win」か「loss」と書いてください。',
  sameName: '別の賞品が同じ名前またはidを使っています。どちらかの名前を変えてください。',
  sameLook: '同じ見た目の絵柄がすでにあります。どちらかを変えるか、同じidにしてください。',
  thirdInPair: 'ペア「{pair}」にはすでにカードが2枚あります。',
  noPartner: 'ペアの相手がありません。入力するか、削除してください。',
  bareText: '「{text}」が何なのか分かりません。各項目をそれぞれ<span>か表の行に入れてください。',
  crowdedRow: '項目が{count}個あります。{max}個だけ残してください。',
  noWords: 'パズルには、記号を含まない{min}～{max}文字の答えが2つ以上必要です。',
  noCrossing: '共通の文字を持つ答えがないため、交差させられません。言葉を追加してください。',
};
