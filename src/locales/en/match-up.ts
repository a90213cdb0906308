export const texts = {
  title: 'Match-up',
  prompts: 'Questions',
  answers: 'Answers',
  begin: 'Pick two pieces that belong together.',
  otherHalf: 'Now its other half.',
  fits: 'It fits! {count} to go.',
  misfit: 'Those two don’t fit. Try again.',
  cleared: 'Board cleared!',
  flawless: 'Board cleared, without a miss!',
  knew: 'Right the first time',
  missed: 'To practise',
};
