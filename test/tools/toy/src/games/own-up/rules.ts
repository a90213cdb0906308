import type { Side } from '../../content/rules/faces.js';
import type { Question } from '../../study/rules/list.js';
import { studyRules } from '../../study/rules/study-rules.js';
import type { StudyTypes } from '../../study/rules/types.js';

export interface Confession {
  options: object;
  board: { readonly question: Question };
  move: { type: 'say'; knows: boolean };
  view: { readonly prompt: Side };
  result: object;
}

export type OwnUpTypes = StudyTypes<Confession>;

export const ownUpRules = studyRules<Confession>({
  name: 'own-up',
  dealsAtOnce: true,
  deal: (turn) => ({ question: turn.take(1)[0] as Question }),
  moves: {
    say(board, { knows }, turn) {
      turn.attempt(board.question, knows ? 'right' : 'wrong');
      turn.endRound();
      return board;
    },
  },
  view: ({ question }) => ({ prompt: question.prompt }),
});
