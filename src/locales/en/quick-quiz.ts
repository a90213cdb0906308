import { texts as teams } from './teams.js';

export const texts = {
  ...teams,
  title: 'Quick Quiz',
  score: 'Score',
  choose: 'Choose the answer.',
  type: 'Type the answer.',
  check: 'Check',
  dontKnow: 'I don’t know',
  right: 'Right!',
  inARow: 'Right! {count} in a row',
  almost: 'Almost! Look at the spelling.',
  wrong: 'One to remember.',
  answerIs: 'The answer is:',
};
