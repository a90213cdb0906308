import { ErrorReporter } from '../engine/error-reporter.js';
import type { Match, RoundEvent } from '../engine/match.js';
import type { GameTypes, RoundResult, State } from '../engine/rules.js';
import type { EventQueue } from './event-queue.js';

interface Source<Types extends GameTypes> {
  state(): State<Types>;
  /** The part of a state whose change is news. */
  news(state: State<Types>): object;
  /** A round's result, brought up to date, at the moment that it is shown. */
  ended(result: RoundResult<Types>): RoundResult<Types>;
}

/** Remembers what has been told of the match in play, and queues what hasn't. */
export class MatchEvents<Types extends GameTypes> {
  readonly errors: ErrorReporter;
  /** The latest result that the player has been shown. */
  result: RoundResult<Types> | undefined;
  /** Whether anything has been told of this match. */
  hasBegun = false;

  #due: RoundEvent<Types>[] = [];
  #toldState: string | undefined;

  constructor(
    game: string,
    private readonly events: EventQueue,
    private readonly source: Source<Types>,
  ) {
    this.errors = new ErrorReporter(game, (error) => events.push('game-error', error));
  }

  /** Turns to another match. Only a new one has its rounds told. */
  reset(match: Match<Types>, isNew: boolean): void {
    this.#due = isNew ? [...match.events] : [];
    this.result = isNew ? undefined : match.result;
    this.hasBegun = false;
    this.#toldState = undefined;
  }

  /** Takes in the rounds that a move began and ended, and tells those that come before any end. */
  add(events: readonly RoundEvent<Types>[]): void {
    this.#due.push(...events);
    while (this.#due[0]?.type === 'game-start') this.#tellNext();
  }

  /** Tells the rest, now that the move has been shown. */
  settle({ result }: Match<Types>): void {
    while (this.#due.length) this.#tellNext();
    // Another tab may have played further meanwhile.
    if (result?.round !== this.result?.round) this.result = result;
  }

  /** Queues `state-change`, if the state has changed. */
  tellState(): void {
    if (!this.hasBegun) return;
    const state = this.source.state();
    const json = JSON.stringify(this.source.news(state));
    if (json !== this.#toldState) this.events.push('state-change', { state });
    this.#toldState = json;
  }

  #tellNext(): void {
    const event = this.#due.shift() as RoundEvent<Types>;
    if (event.type === 'game-start') return this.events.push(event.type, event.detail);
    this.result = this.source.ended(event.detail);
    this.events.push(event.type, this.result);
  }
}
