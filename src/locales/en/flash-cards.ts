export const texts = {
  title: 'Flash Cards',
  recall: 'Think of the answer.',
  turn: 'Turn over',
  didYouKnow: 'Did you know it?',
  again: 'Again',
  good: 'I knew it',
  knownPile: 'Known',
  done: 'That was the last card.',
  due: 'Cards due {when}: {count}',
  nothingDue: 'Nothing more is due today.',
  forget: 'Clear my progress',
  forgetQuestion: 'Make every card new again?',
};
