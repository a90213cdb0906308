import { faceName, type Side } from '../../content/rules/faces.js';
import { isIntegerIn } from '../../engine/json.js';
import { MAX_TYPED_LENGTH } from '../../engine/limits.js';
import { oneOf, wholeNumber } from '../../engine/options.js';
import { judgeTyped, rightFor } from '../../study/rules/answers.js';
import type { Judgement } from '../../study/rules/check-answer.js';
import { refuseSingleItem, type Question } from '../../study/rules/list.js';
import { leaders, playerNames, playersOption, type Players } from '../../study/rules/players.js';
import type { Verdict } from '../../study/rules/report.js';
import { formsOf } from '../../study/rules/spelling.js';
import { studyRules } from '../../study/rules/study-rules.js';
import type { StudyTurn, StudyTypes } from '../../study/rules/types.js';
import { wrongOptions } from '../../study/rules/wrong-options.js';

/** Nobody can be expected to type a longer answer word for word. */
const LONGEST_TYPED = 60;

/** What the player did, and what was right. */
export interface QuizFeedback {
  readonly outcome: Verdict;
  /** The index that was chosen, or the text that was typed. */
  readonly given: number | string;
  readonly answer: Side;
  /** The answer's index among the choices, or -1. */
  readonly right: number;
  /** For `almost`, the way of writing the answer that was nearly typed. */
  readonly nearest?: string;
  readonly note?: string;
}

interface Board {
  readonly question: Question;
  /** None where the answer is typed. */
  readonly choices: readonly Side[];
  readonly feedback: QuizFeedback | null;
  /** The right answers in a row so far. */
  readonly run: number;
  readonly scores: readonly number[];
  readonly turn: number;
}

export interface Quiz {
  options: { mode: 'choose' | 'type'; choices: number; players: Players | null };
  board: Board;
  move: { type: 'answer'; given: number | string };
  view: Pick<Board, 'choices' | 'feedback' | 'run'> & {
    readonly prompt: Side;
    /** With `players`: their scores, and the index of the one to answer. */
    readonly scores?: readonly number[];
    readonly turn?: number;
  };
  result: { readonly totals?: readonly number[]; readonly winners?: readonly number[] };
}

export type QuizTypes = StudyTypes<Quiz>;

export const quizRules = studyRules<Quiz>({
  name: 'quick-quiz',

  options: {
    mode: {
      ...oneOf(['choose', 'type'], 'choose'),
      help: 'Whether the player has to `choose` each answer or to `type` it.',
    },
    choices: { ...wholeNumber(2, 6, 4), help: 'The answers to choose from, from 2 to 6.' },
    players: playersOption,
  },

  check: (list) => list[0]?.wrong ?? refuseSingleItem(list),

  deal(turn, last) {
    const { mode, choices, players } = turn.options;
    const [question] = turn.take(1) as [Question];
    const isTyped = mode === 'type' && canBeTyped(question.answer);
    const wrong = isTyped ? [] : wrongOptions(question, choices - 1, turn.random);
    // With nothing else to choose from, words are typed after all.
    const isChosen = wrong.length > 0 || !question.answer.text;
    const scores = last?.scores ?? playerNames(players).map(() => 0);
    return {
      question,
      choices: isChosen ? turn.random.shuffle([question.answer, ...wrong]) : [],
      feedback: null,
      run: last?.run ?? 0,
      scores,
      turn: last && players ? (last.turn + 1) % scores.length : 0,
    };
  },

  moves: {
    answer(board, { given }, turn) {
      const { question, choices } = board;
      if (isIntegerIn(given, 0, choices.length - 1)) {
        const choice = choices[given] as Side;
        const outcome = rightFor(question)(choice) ? 'right' : 'wrong';
        return settle(board, given, faceName(choice), { outcome }, turn);
      }
      if (choices.length > 0 || typeof given !== 'string' || given.length > MAX_TYPED_LENGTH)
        return undefined;
      return settle(board, given, given.trim(), judgeTyped(question, given), turn);
    },
  },

  view: ({ question, choices, feedback, run, scores, turn }) => ({
    prompt: question.prompt,
    choices,
    feedback,
    run,
    ...(scores.length > 0 && { scores, turn }),
  }),
});

const canBeTyped = ({ text, markup }: Side): boolean =>
  !!text &&
  !JSON.stringify(markup ?? '').includes('"math"') &&
  formsOf(text).some(({ length }) => length <= LONGEST_TYPED);

/** A right answer lengthens the run, and scores for the player whose turn it is. */
function settle(
  board: Board,
  given: number | string,
  words: string,
  judgement: Judgement,
  turn: StudyTurn<Quiz>,
): Board {
  const { question, choices } = board;
  const { answer, item } = question;
  const isRight = judgement.outcome === 'right';
  const counts = isRight && !turn.study.isPractice;
  const scores = board.scores.map(
    (score, player) => score + Number(counts && player === board.turn),
  );
  turn.attempt(question, judgement.outcome, words);
  turn.endRound(scores.length > 0 ? { totals: scores, winners: leaders(scores) } : {});
  const feedback = { ...judgement, given, answer, right: choices.indexOf(answer), note: item.note };
  return { ...board, feedback, scores, run: isRight ? board.run + 1 : 0 };
}
