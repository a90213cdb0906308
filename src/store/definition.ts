import type { OptionTable } from '../engine/options.js';
import type { GameTypes, RoundResult, Rules, State } from '../engine/rules.js';
import type { Step } from './timeline.js';

/** Options' values by name, where their types aren't known. */
export type AnyValues = Readonly<Record<string, unknown>>;

/** A move that the rules have just accepted. */
export interface Played<Types extends GameTypes, Values = AnyValues> {
  readonly move: Types['move'];
  /** The game on either side of the move, secrets included. */
  readonly before: Types['game'];
  readonly after: Types['game'];
  /** The result of the round that the move ended, if it ended one. */
  readonly result: RoundResult<Types> | undefined;
  readonly options: Values;
  /** What the player may see of a game. */
  view(game: Types['game']): Types['view'];
}

/** A game's rules, with how its moves are shown. */
export interface GameDefinition<Types extends GameTypes, Values = AnyValues> {
  readonly rules: Rules<Types>;
  /** Options that the rules don't read, such as a delay. Changing one starts no new game. */
  readonly options?: OptionTable;
  /** A pure function from a move to its steps. `game-end` waits for the last of them. */
  steps?(played: Played<Types, Values>): readonly Step<State<Types>>[];
}

/** What becomes of a move: refused, made once the last is skipped to its end, or made alongside it. */
export type Admission = 'refuse' | 'interrupt' | 'alongside';
