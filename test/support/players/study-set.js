/** Opens the quiz, once it has loaded. */
async function openQuiz(set) {
  if (set.game?.state.finished) set.close();
  if (!set.open('quick-quiz')) return undefined;
  await customElements.whenDefined('quick-quiz');
  return set.game;
}

export const player = {
  attributes: '',
  move: (set) => set.close() || set.open('quick-quiz'),
  async finish(set) {
    const quiz = await openQuiz(set);
    while (quiz && (quiz.next() || quiz.answer(0)));
    return set.close();
  },
  shaping: ['rounds', '3'],
  cosmetic: ['speak', ''],
  bad: ['games', 'chess'],
  config: { rounds: '3' },
  monkey: {
    '': {
      methods: ['open', 'close'],
      attributes: { games: ['quick-quiz', 'match-up, flash-cards', 'chess'], mode: ['type'] },
    },
  },
};
