import { MAX_MOVES } from './limits.js';
import { wholeNumber, type Option, type Options } from './options.js';
import { Random } from './random.js';
import type { GameTypes, Outcome, RoundResult, Rules, State, Turn } from './rules.js';

export type MatchOptions<Types extends GameTypes> = Types['options'] & {
  readonly rounds: number | null;
};

export type RoundEvent<Types extends GameTypes> =
  | { readonly type: 'game-start'; readonly detail: { readonly round: number } }
  | { readonly type: 'game-end'; readonly detail: RoundResult<Types> };

export const roundsOption: Option<number | null> = {
  ...wholeNumber(1, MAX_MOVES, null),
  help: 'Finishes the game, with a summary, after this many rounds. Absent: no end.',
};

/** All the options that shape a match: the game's own, and `rounds`. */
export const matchOptions = <Types extends GameTypes>(
  rules: Pick<Rules<Types>, 'options'>,
): Options<MatchOptions<Types>> =>
  ({ ...rules.options, rounds: roundsOption }) as Options<MatchOptions<Types>>;

/** Collects what the rules do in one move, apart from the match, so that a refusal undoes it. */
class TrialTurn<Types extends GameTypes> implements Turn<Types> {
  readonly events: RoundEvent<Types>[] = [];

  constructor(
    readonly options: MatchOptions<Types>,
    readonly random: Random,
    public round: number,
    public finished: boolean,
    readonly isLastMove: boolean,
  ) {}

  startRound(): void {
    this.events.push({ type: 'game-start', detail: { round: ++this.round } });
  }

  endRound(result: Types['result'], isFinal = false): void {
    const { round } = this;
    this.finished = isFinal || round === this.options.rounds || this.isLastMove;
    this.events.push({ type: 'game-end', detail: { round, ...result, final: this.finished } });
  }
}

type MoveRule<Types extends GameTypes> = (
  game: Types['game'],
  move: Types['move'],
  turn: Turn<Types>,
) => Types['game'] | undefined;

/** One game from its seed onwards: it runs the rules, and keeps the moves and the rounds. */
export class Match<Types extends GameTypes> {
  game!: Types['game'];
  round = 0;
  finished = false;
  /** The result of the latest round to end. */
  result: RoundResult<Types> | undefined;
  /** The rounds that began and ended in the latest move, or at the start. */
  events: readonly RoundEvent<Types>[] = [];
  readonly moves: Types['move'][] = [];
  readonly outcomes: Outcome[] = [];
  /** How many tries each round took, as its result says. */
  readonly tries: number[] = [];
  #random: Random;

  constructor(
    readonly rules: Rules<Types>,
    readonly seed: string,
    readonly options: MatchOptions<Types>,
  ) {
    this.#random = Random.fromSeed(seed);
    const turn = this.#beginTurn();
    this.#commit(rules.start(turn), turn);
  }

  get state(): State<Types> {
    return { ...this.rules.view(this.game, this), round: this.round, finished: this.finished };
  }

  /** Makes a move, or returns `false` and changes nothing. */
  play(move: Types['move']): boolean {
    const commit = this.prepare(move);
    commit?.();
    return commit !== undefined;
  }

  /** Tries a move. If the rules allow it, gives the function that makes it. */
  prepare(move: Types['move']): (() => void) | undefined {
    const moveRules = this.rules.moves as unknown as Record<string, MoveRule<Types>>;
    const isClosed = this.finished && !(this.rules.playsOn && this.moves.length < MAX_MOVES);
    if (isClosed || !Object.hasOwn(moveRules, move.type)) return undefined;
    const turn = this.#beginTurn();
    const game = moveRules[move.type]?.(this.game, move, turn);
    if (!game) return undefined;
    return () => {
      this.moves.push(move);
      this.#commit(game, turn);
    };
  }

  /** The same game, to be played on apart from this one. */
  fork(): Match<Types> {
    const copy = new Match(this.rules, this.seed, this.options);
    copy.#random = this.#random;
    return Object.assign(copy, this, {
      moves: [...this.moves],
      outcomes: [...this.outcomes],
      tries: [...this.tries],
    });
  }

  #beginTurn(): TrialTurn<Types> {
    const isLastMove = this.moves.length + 1 >= MAX_MOVES;
    return new TrialTurn(this.options, this.#random.clone(), this.round, this.finished, isLastMove);
  }

  #commit(game: Types['game'], turn: TrialTurn<Types>): void {
    this.game = game;
    this.#random = turn.random;
    this.round = turn.round;
    this.events = turn.events;
    this.finished = turn.finished || turn.isLastMove;
    for (const event of turn.events) {
      if (event.type !== 'game-end') continue;
      this.result = event.detail;
      this.outcomes.push(event.detail.outcome);
      this.tries.push(event.detail.tries ?? 1);
    }
  }
}
