import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/promotion.js';

export const texts: Translation<typeof english> = {
  invite: '登记一下，试试手气！',
  name: '姓名（姓与名用空格隔开）',
  phone: '手机号',
  email: '电子邮箱',
  signUp: '开始游戏',
  signUpAgain: '请再次填写你的信息，以提交结果。',
  otherDetails: '这与游戏时填写的信息不一致。',
  confirmDetails: '继续',
  nameMissing: '请输入姓名。',
  nameSingle: '请用空格隔开姓与名。',
  nameLetters: '姓名须包含文字。',
  nameSymbols: '请勿使用数字或符号。',
  nameLong: '最多100个字符。',
  phoneMissing: '请输入手机号。',
  phoneDigits: '只能输入数字。',
  phoneLength: '请输入11位数字，含区号。',
  phoneArea: '巴西没有这个区号。',
  phoneMobile: '区号后应为9。',
  phoneRange: '请输入7至15位数字。',
  emailMissing: '请输入邮箱。',
  emailShape: '请按 name@example.com 的格式填写。',

  spin: '转动',
  lost: '这次没中。',
  noSpins: '没有剩余次数了。',
  failed: '转动失败，未扣积分，请重试。',
  remoteOdds: '每次结果由主办方决定。',

  code: '你的兑换码',
  copyCode: '复制代码',
  earlierCoupons: '以前的优惠券',
  keepCode: '兑换码不会保存，请自行记下。',
  privacy: '隐私政策',
  cta: '立即选购',
};
