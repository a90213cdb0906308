import type { Options } from '../../engine/options.js';
import type { Random } from '../../engine/random.js';
import type { Move, Outcome } from '../../engine/rules.js';
import type { List, Question } from './list.js';
import type { StudyValues } from './options.js';
import type { Attempt, Report, Verdict } from './report.js';

/** The types of what is particular to one study game. */
export interface OwnTypes {
  options: object;
  /** One round's cards or choices, secrets included. */
  board: object;
  move: Move;
  view: object;
  /** What `game-end` says of a round, beside its outcome and the grade. */
  result: object;
}

/** A study game in play. */
export interface Study<Board = object> {
  /** `over` between the end of a round and `next`. */
  readonly phase: 'playing' | 'over';
  readonly list: List;
  readonly board: Board;
  /** This round's questions, and the attempts made at them. */
  readonly questions: readonly Question[];
  readonly latest: readonly Attempt[];
  /** The questions still to come in this pass, and how many it began with. */
  readonly waiting: readonly Question[];
  readonly total: number;
  /** The first attempt at each item. Practice adds none. */
  readonly attempts: readonly Attempt[];
  readonly seconds: number;
  readonly isPractice: boolean;
}

export interface StudyView {
  readonly phase: 'playing' | 'over';
  /** The questions of this pass that have been dealt with, and all of them. */
  readonly answered: number;
  readonly total: number;
  /** The items that were right at the first attempt. */
  readonly score: number;
  /** Whether the misses of a finished game are being practised. */
  readonly practising: boolean;
}

type StudyMove =
  | { type: 'next' }
  | { type: 'practise' }
  | { type: 'stopPractice' }
  | { type: 'clock'; seconds: number };

/** The whole of a study game's types, as its store, controller and element take them. */
export interface StudyTypes<Own extends OwnTypes = OwnTypes> {
  options: StudyValues & Own['options'];
  game: Study<Own['board']>;
  move: StudyMove | Own['move'];
  view: StudyView & Own['view'];
  result: { readonly outcome: Outcome; readonly report?: Report } & Own['result'];
  events: object;
}

/** What a study game's rules may do during one move. If they refuse the move, none of it happened. */
export interface StudyTurn<Own extends OwnTypes> {
  readonly options: StudyValues & Own['options'] & { readonly rounds: number | null };
  readonly random: Random;
  /** The game so far. */
  readonly study: Study<Own['board']>;
  /** While dealing: makes so many of the waiting questions, or just these, the round's own. */
  take(wanted: number | readonly Question[]): readonly Question[];
  /** Makes these the questions of this pass, in place of all that are waiting. */
  lineUp(questions: readonly Question[]): void;
  /** Has a question asked again, after so many others or else last. */
  putBack(question: Question, after: number): void;
  /** Notes how the player did. */
  attempt(question: Question, outcome: Verdict, given?: string): void;
  /** Ends the round. It is a `win` if every attempt in it was right, and a `loss` if any was wrong. */
  endRound(result?: Own['result'] & { readonly outcome?: Outcome }): void;
}

/** What is particular to one study game. None of its functions may change its arguments. */
export interface StudyGame<Own extends OwnTypes> {
  /** The game's tag name. */
  readonly name: string;
  readonly options?: Options<Own['options']>;
  /** Whether the move that ends a round deals the next too, so that there is no `next` to make. */
  readonly dealsAtOnce?: boolean;
  /** Refuses a list that the game can't be played with. */
  check?(list: List): void;
  /** Of the questions of a pass, those that the game can ask. Absent: all. */
  askable?(questions: readonly Question[], direction: StudyValues['direction']): Question[];
  /** Lays out a round, with the questions that it takes. `last` is the board of the round before. */
  deal(turn: StudyTurn<Own>, last: Own['board'] | undefined): Own['board'];
  /** One rule for each type of move within a round. It gives the next board, or `undefined` to refuse. */
  readonly moves: {
    readonly [Each in Own['move'] as Each['type']]: (
      board: Own['board'],
      move: { readonly [Name in keyof Each]?: unknown },
      turn: StudyTurn<Own>,
    ) => Own['board'] | undefined;
  };
  /** What must stay as it is, beside the attempts, for a game to go on when its list is corrected. */
  course?(board: Own['board']): unknown;
  /** What the player may see of a board. Leave out right answers until they are shown. */
  view(board: Own['board'], study: Study<Own['board']>): Own['view'];
}
