import type { GameTypes, RoundResult, State } from '../../engine/rules.js';

/** How one round's mark differs from a plain tick, cross or equals sign. */
export interface MarkLook {
  /** The try at which the round was won. From the second on, it takes the place of the tick. */
  readonly tries?: number;
  /** A CSS colour to fill it with. */
  readonly color?: string;
  /** Words to put beside it, such as a prize. */
  readonly name?: string;
}

/** What a game makes its own of the ending. All of it is optional. */
export interface EndingLook<Types extends GameTypes = GameTypes> {
  /** The line at the top. Absent: a word on the grade. */
  readonly headline?: string;
  /** The score, shown large. Absent: the rounds won. */
  readonly figure?: number | string;
  /** What the figure counts. */
  readonly unit?: string;
  /** The line under it. Absent: the summary's line about the score. */
  readonly caption?: string;
  /** Two ornaments, each in the shape of a card, for either side of the figure. */
  readonly art?: readonly [unknown, unknown];
  /** What there is to learn from this game. It may be long. */
  readonly review?: unknown;
  /** What the stage says of the last move, such as an explanation. The ending leaves time to read it. */
  readonly explanation?: string;
  /** Whether the stage has what the player came for, such as a coupon, and so stays in view. */
  readonly keepsStage?: boolean;
  /** A button or a link to add to the ending's own. */
  readonly action?: unknown;
  /** Whether the stage has the main button too. Sharing is then offered only with `share-url`. */
  readonly hasOwnAction?: boolean;
  /** Whether an item that was never asked counts as missed. */
  readonly countsUnseen?: boolean;
  /** @param state The state as that round ended. */
  mark?(result: RoundResult<Types>, state: State<Types>): MarkLook;
}
