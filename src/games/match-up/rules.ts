import { faceName, type Side } from '../../content/rules/faces.js';
import { isIntegerIn, sameJson } from '../../engine/json.js';
import { rightFor } from '../../study/rules/answers.js';
import { ask, refuseSingleItem, type Question } from '../../study/rules/list.js';
import { studyRules } from '../../study/rules/study-rules.js';
import type { StudyTypes } from '../../study/rules/types.js';

const MOST_PAIRS = 6;
/** Six sentences would outgrow a phone. */
const MOST_PAIRS_OF_SENTENCES = 4;
const SENTENCE_LENGTH = 60;

/** A prompt and an answer that were put together, by their indexes. */
export interface MatchUpPair {
  readonly prompt: number;
  readonly answer: number;
}

interface Piece {
  readonly face: Side;
  /** The question that it is one half of. */
  readonly question: Question;
}

interface Board {
  readonly prompts: readonly Piece[];
  readonly answers: readonly Piece[];
  readonly matched: readonly MatchUpPair[];
  /** The latest try, unless it fitted. */
  readonly miss: MatchUpPair | null;
}

export interface MatchUpGame {
  options: object;
  board: Board;
  move: { type: 'match' } & MatchUpPair;
  view: Pick<Board, 'miss'> & {
    readonly answered: number;
    /** A face keeps its index for as long as its board lasts. */
    readonly prompts: readonly Side[];
    readonly answers: readonly Side[];
    readonly matched: readonly (MatchUpPair & {
      /** Whether neither half had been in a miss. */
      readonly known: boolean;
      readonly note?: string;
    })[];
  };
  result: object;
}

export type MatchUpTypes = StudyTypes<MatchUpGame>;

export const matchUpRules = studyRules<MatchUpGame>({
  name: 'match-up',

  check: refuseSingleItem,

  deal(turn) {
    const taken = turn.take(boardSize(turn.study.waiting));
    // A column in two languages would give half of the answers away.
    const questions = taken.map(({ list, item }) => ask(list, item, taken[0]?.isBackward));
    const answers = questions.map((question) => ({ face: question.answer, question }));
    return {
      prompts: questions.map((question) => ({ face: question.prompt, question })),
      answers: turn.random.shuffle(answers),
      matched: [],
      miss: null,
    };
  },

  moves: {
    match(board, move, turn) {
      if (!isOpen(board, 'prompt', move.prompt) || !isOpen(board, 'answer', move.answer)) {
        return undefined;
      }
      const pair = { prompt: move.prompt, answer: move.answer };
      const prompt = board.prompts[pair.prompt] as Piece;
      const answer = board.answers[pair.answer] as Piece;
      if (!fits(prompt.question, answer)) {
        // Whoever knew either half would not have tried this.
        turn.attempt(prompt.question, 'wrong', faceName(answer.face));
        turn.attempt(answer.question, 'wrong');
        return { ...board, miss: pair };
      }
      const sorted = withPartners(board, prompt, answer);
      turn.attempt((sorted.prompts[pair.prompt] as Piece).question, 'right');
      const matched = [...board.matched, pair];
      if (matched.length === board.prompts.length) turn.endRound();
      return { ...sorted, matched, miss: null };
    },
  },

  view: ({ prompts, answers, matched, miss }, { latest, total, waiting }) => ({
    // A pair that has been missed is still to be dealt with.
    answered: total - waiting.length - prompts.length + matched.length,
    prompts: prompts.map(({ face }) => face),
    answers: answers.map(({ face }) => face),
    matched: matched.map((pair) => {
      const { item } = (prompts[pair.prompt] as Piece).question;
      const known = latest.some(({ id, outcome }) => id === item.id && outcome === 'right');
      return { ...pair, known, note: item.note };
    }),
    miss,
  }),
});

/** Shares what is left evenly among the fewest boards, so that the last is never a lone pair. */
function boardSize(waiting: readonly Question[]): number {
  const hasSentences = waiting
    .slice(0, MOST_PAIRS)
    .flatMap(({ prompt, answer }) => [prompt, answer])
    .some(({ text = '' }) => text.length > SENTENCE_LENGTH);
  const boards = Math.ceil(waiting.length / (hasSentences ? MOST_PAIRS_OF_SENTENCES : MOST_PAIRS));
  return Math.ceil(waiting.length / boards);
}

const isOpen = (board: Board, side: keyof MatchUpPair, index: unknown): index is number =>
  isIntegerIn(index, 0, board.prompts.length - 1) &&
  board.matched.every((pair) => pair[side] !== index);

const fits = (question: Question, answer: Piece): boolean =>
  question === answer.question || rightFor(question)(answer.face);

/**
 * Equal faces are interchangeable, so two pieces of different questions may fit. They then become
 * partners, and so do the two that they leave behind.
 */
function withPartners(board: Board, prompt: Piece, answer: Piece): Board {
  const [one, other] = [prompt.question, answer.question];
  if (one === other) return board;
  const exchange = (piece: Piece): Piece =>
    piece.question === one
      ? { ...piece, question: other }
      : piece.question === other
        ? { ...piece, question: one }
        : piece;
  if (sameJson(one.prompt, other.prompt)) return { ...board, prompts: board.prompts.map(exchange) };
  // An answer that was merely accepted may leave one that its new partner doesn't accept.
  const mend = (piece: Piece): Piece =>
    piece.question === other && !rightFor(other)(piece.face)
      ? { face: other.answer, question: other }
      : piece;
  return { ...board, answers: board.answers.map(exchange).map(mend) };
}
