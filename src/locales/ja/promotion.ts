import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/promotion.js';

export const texts: Translation<typeof english> = {
  invite: '登録して運試し！',
  name: '氏名（姓と名の間に空白）',
  phone: '携帯電話番号',
  email: 'メールアドレス',
  signUp: 'はじめる',
  signUpAgain: '結果を送るには、もう一度情報を入力してください。',
  otherDetails: 'プレイしたときの情報と違います。',
  confirmDetails: '続ける',
  nameMissing: '氏名を入力してください。',
  nameSingle: '姓と名を空白で区切ってください。',
  nameLetters: '氏名には文字が必要です。',
  nameSymbols: '数字や記号は使えません。',
  nameLong: '100文字以内にしてください。',
  phoneMissing: '番号を入力してください。',
  phoneDigits: '数字のみ使えます。',
  phoneLength: '市外局番を含む11桁です。',
  phoneArea: 'ブラジルにない市外局番です。',
  phoneMobile: '市外局番の次は9です。',
  phoneRange: '7〜15桁にしてください。',
  emailMissing: 'メールアドレスを入力してください。',
  emailShape: 'name@example.com の形式で入力してください。',

  spin: 'スピン',
  lost: 'はずれ。',
  noSpins: '残りの回数はありません。',
  failed: 'スピンに失敗しました。消費はありません。もう一度どうぞ。',
  remoteOdds: '結果は主催者が決定します。',

  code: 'あなたのコード',
  copyCode: 'コードをコピー',
  earlierCoupons: '以前のクーポン',
  keepCode: 'コードは保存されません。控えてください。',
  privacy: 'プライバシーポリシー',
  cta: 'ショップへ',
};
