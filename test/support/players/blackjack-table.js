export const player = {
  attributes: 'stack="9C 2S 8H 3D 4S 5H 6D"',
  move: (game) => game.deal(),
  pause: (game) => game.deal() && game.stand(),
  finish(game) {
    if (game.state.phase !== 'playing') game.deal();
    game.stand();
  },
  shaping: ['rules', 'simple'],
  cosmetic: ['coach', ''],
  bad: ['rules', 'poker'],
  config: { rules: 'casino' },
  monkey: {
    coach: {
      methods: ['deal', 'hit', 'stand', 'leave'],
      attributes: { rules: ['simple', 'classic'], stack: ['AS AH', 'nonsense'], 'auto-deal': [''] },
    },
    'rules="casino" start-chips="60" surrender-rule="late"': {
      methods: ['deal', 'hit', 'stand', 'double', 'split', 'surrender', 'insure', 'leave'],
      attributes: { decks: ['1', 'infinite', '9'], stack: ['8S AH 8D 9C 8H 8C'], coach: [''] },
    },
    'rules="casino" drill="all" decks="1"': {
      methods: ['deal', 'hit', 'stand', 'double', 'split', 'leave', 'practise', 'stopPractice'],
      attributes: { drill: ['pairs', '10 6 v 10, A 7 v 9', '16 v 10'], 'auto-deal': [''] },
    },
  },
};
