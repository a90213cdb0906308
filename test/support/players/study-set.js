import { until } from '../waiting.js';

/** Plays a quiz that has loaded to its end. */
function takeQuiz(set) {
  if (set.game?.state.finished) set.close();
  const quiz = set.open('quick-quiz') && set.game;
  while (quiz && (quiz.next() || quiz.answer(0)));
  return set.close();
}

export const player = {
  attributes: '',
  move: (set) => set.close() || set.open('quick-quiz'),
  async finish(set) {
    if (set.open('quick-quiz')) await until(() => set.game?.hasUpdated);
    // Its sounds are fetched after it.
    await until(() => !set.sound || set.game.shadowRoot.querySelector('[part=mute]'));
    return takeQuiz(set);
  },
  shaping: ['rounds', '3'],
  cosmetic: ['speak', ''],
  bad: ['games', 'chess'],
  config: { rounds: '3' },
  monkey: {
    '': {
      methods: [...Array(5).fill('close'), 'open', 'open', takeQuiz],
      attributes: { games: ['quick-quiz', 'parrot-memory, quick-quiz', 'chess'], speak: [''] },
    },
  },
};
