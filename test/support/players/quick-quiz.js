function answer(game) {
  if (game.state.phase === 'over') game.next();
  return game.answer(0);
}

export const player = {
  attributes: '',
  move: (game) => game.next() || game.answer(0),
  finish: answer,
  shaping: ['choices', '3'],
  cosmetic: ['speak', ''],
  bad: ['choices', '1e9'],
  config: { choices: '3' },
  monkey: {
    'players="2"': {
      methods: ['answer', 'answer', 'next', 'next', 'practise', 'stopPractice'],
      attributes: { choices: ['2', '6', '1'], mode: ['type', 'choose'], direction: ['both'] },
    },
  },
};
