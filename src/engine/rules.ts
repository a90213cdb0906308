import type { Options } from './options.js';
import type { Random } from './random.js';

export type Outcome = 'win' | 'loss' | 'tie';

/** A move is named after the method that makes it, and carries that method's arguments. */
export interface Move {
  readonly type: string;
}

/** The types of one game, gathered so that the shared classes take a single parameter. */
export interface GameTypes {
  /** The values of the attributes that shape the rules. */
  options: object;
  /** Everything about the game in play, secrets included. */
  game: object;
  move: Move;
  /** What the player may see. */
  view: { readonly phase: string };
  /** What `game-end` says of a round. */
  result: { readonly outcome: Outcome };
  /** The details of the game's own events, by event name. */
  events: object;
}

interface Graded {
  /** How well the player has done in all rounds so far, from 0 to 1; `null` where only luck plays. */
  readonly grade?: number | null;
  /** How many tries this round took, in a game that allows several. */
  readonly tries?: number;
}

/** What the rules may know beyond the game itself. */
export interface Context<Types extends GameTypes> {
  readonly options: Types['options'] & { readonly rounds: number | null };
  /** Whether the last round, or the last move that a record can hold, has been played. */
  readonly finished: boolean;
}

/** What the rules may do during one move. If they refuse the move, none of it happened. */
export interface Turn<Types extends GameTypes> extends Context<Types> {
  readonly random: Random;
  /** The latest round begun, counted from 1. */
  readonly round: number;
  startRound(): void;
  /** `isFinal` finishes the game before its `rounds` are up. */
  endRound(result: Types['result'] & Graded, isFinal?: boolean): void;
}

/** Moves come from pages and from stored records, so a rule checks each argument itself. */
type Unchecked<Arguments> = { readonly [Name in keyof Arguments]?: unknown };

/** A whole game as JSON. */
export interface GameRecord<Types extends GameTypes = GameTypes> {
  /** The `version` of the rules that it was played by. */
  format: number;
  game: string;
  seed: string;
  options: Partial<Context<Types>['options']>;
  moves: Types['move'][];
}

/** A game, as pure functions. None may change its arguments. */
export interface Rules<Types extends GameTypes> {
  /** The game's tag name, which also names it in records and events. */
  readonly name: string;
  /** The `format` of its records; 1 if absent. Raise it when a seed or a move means something new. */
  readonly version?: number;
  /** Gives a record of an earlier version, `record.format`, as the next version would write it. */
  migrate?(record: GameRecord): Pick<GameRecord, 'seed' | 'options' | 'moves'>;
  readonly options: Options<Types['options']>;
  /** Whether the game comes to an end without `rounds`, as a pass through a list does. */
  readonly endsByItself?: boolean;
  /** Whether moves are still offered to the rules once the game is finished, as for practice. */
  readonly playsOn?: boolean;
  start(turn: Turn<Types>): Types['game'];
  /** One rule for each type of move. It gives the next game, or `undefined` to refuse. */
  readonly moves: {
    readonly [Each in Types['move'] as Each['type']]: (
      game: Types['game'],
      move: Unchecked<Each>,
      turn: Turn<Types>,
    ) => Types['game'] | undefined;
  };
  view(game: Types['game'], context: Context<Types>): Types['view'];
  /** What the moves must still come to when an option changes only in looks. Absent: the state. */
  course?(game: Types['game']): unknown;
  /** Whether a saved game that has been played goes on, though its list has since been edited. */
  outlastsEdit?(saved: Context<Types>['options'], edited: Types['options']): boolean;
  /** Rewrites a game's moves for options under which it goes on, if they need it. */
  adapt?(
    moves: readonly Types['move'][],
    game: Types['game'],
    options: Context<Types>['options'],
    before: Types['options'],
  ): readonly Types['move'][];
}

/** A game's view, with the progress that all games share. */
export type State<Types extends GameTypes = GameTypes> = Types['view'] & {
  /** The latest round begun, counted from 1; 0 before the first. */
  readonly round: number;
  readonly finished: boolean;
};

export type RoundResult<Types extends GameTypes = GameTypes> = Types['result'] &
  Graded & {
    readonly round: number;
    /** Whether this round finished the game. */
    readonly final: boolean;
  };
