export const texts = {
  round: 'Round',
  roundOf: '{round}/{rounds}',
  roundsWon: { one: 'Won {won} of {count} round', other: 'Won {won} of {count} rounds' },
  copy: 'Copy result',
  copied: 'Copied!',
  restart: 'Start over',
  fullscreen: 'Full screen',
  exitFullscreen: 'Exit full screen',
  oldBrowser: 'This game needs a newer browser.',
  limit: 'This game has reached its limit of moves.',
  required: 'Finish the game first.',
};
