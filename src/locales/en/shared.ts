export const texts = {
  round: 'Round',
  roundOf: '{round}/{rounds}',
  roundsWon: { one: 'Won {won} of {count} round', other: 'Won {won} of {count} rounds' },
  copy: 'Copy result',
  copied: 'Copied!',
  restart: 'Start over',
  limit: 'This game has reached its limit of moves.',
  required: 'Finish the game first.',
};
