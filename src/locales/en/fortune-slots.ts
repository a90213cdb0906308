import { texts as promotion } from './promotion.js';

export const texts = {
  ...promotion,
  title: 'Lucky Slots',
  credits: 'Credits',
  marquee: 'Win {count}',
  marqueeNoCredits: 'Spin to win',

  welcome: 'Welcome, {name}!',
  goodLuck: 'Good luck!',
  ready: { one: 'A spin costs {count} credit.', other: 'A spin costs {count} credits.' },
  notReady: 'The machine isn’t ready yet.',
  spinning: 'Spinning…',
  won: { one: 'You won {count} credit!', other: 'You won {count} credits!' },
  wonNoCredits: 'You won!',
  broke: 'Not enough credits.',
  brokeTopup: 'Not enough credits: press “{topup}”.',
  reels: 'Reels',
  symbol: 'Symbol {number}',

  odds: 'Pay lines and odds',
  payLines: 'Three alike in any row, column or diagonal win.',
  chance: 'Chance to win',
  payback: 'Payback',

  topup: 'Top up credits',
  simulation: 'This is a simulation. The code can’t be paid, and nothing is charged.',
  pix: 'Simulated Pix code',
  pixCode: 'PIX-SIMULATION-NOT-PAYABLE-0000',
  add: { one: '+{count} credit', other: '+{count} credits' },
  balance: { one: 'You have {count} credit.', other: 'You have {count} credits.' },
  close: 'Close',
};
