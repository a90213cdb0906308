/** An element has `match`; a controller's `match` is the game in play, so it has `pair`. */
const tryPair = (game, prompt, answer) => (game.pair ?? game.match).call(game, prompt, answer);

function openIn({ prompts, matched }, column) {
  return [...prompts.keys()].filter((index) => matched.every((pair) => pair[column] !== index));
}

function move(game) {
  game.next();
  return tryPair(game, openIn(game.state, 'prompt')[0], openIn(game.state, 'answer')[0]);
}

function finish(game) {
  game.next();
  for (const prompt of openIn(game.state, 'prompt')) {
    openIn(game.state, 'answer').some(
      (answer) => tryPair(game, prompt, answer) && !game.state.miss,
    );
  }
}

export const player = {
  attributes: '',
  keys: ['Space', 'Space'],
  move,
  finish,
  shaping: ['direction', 'backward'],
  cosmetic: ['speak', ''],
  bad: ['direction', 'sideways'],
  config: { direction: 'backward' },
  monkey: {
    'direction="both"': {
      methods: ['match', 'match', 'match', 'match', 'next', 'practise', 'stopPractice'],
      attributes: { speak: ['', 'off'] },
    },
  },
};
