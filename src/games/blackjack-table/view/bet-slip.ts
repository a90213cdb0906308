import type { BlackjackController } from '../controller.js';

/** The next bet: the last one again, until the player builds another out of chips. */
export class BetSlip {
  /** A bet holds for one pause in one game, and each game has its own list of outcomes. */
  #slip: { amount: number; round: number; phase: string; outcomes: object } | undefined;

  constructor(private readonly game: BlackjackController) {}

  /** Up to four chips, each a legal bet by itself. */
  get denominations(): number[] {
    const { minBet, maxBet } = this.game.values;
    const largest = Math.max(10 * minBet, Math.floor(maxBet / 5));
    return [minBet, 2 * minBet, 5 * minBet, largest].filter((amount) => amount <= maxBet);
  }

  /** The chips put down so far: 0 once cleared, and `undefined` until any is touched. */
  get built(): number | undefined {
    const { state, outcomes } = this.game;
    const slip = this.#slip;
    const isCurrent =
      slip?.outcomes === outcomes && slip.round === state.round && slip.phase === state.phase;
    return isCurrent ? slip.amount : undefined;
  }

  /** A last bet that the player can no longer afford gives way to the lowest, not to all they have. */
  get bet(): number {
    const wanted = this.built ?? this.game.state.lastBet ?? 0;
    const { minBet } = this.game.values;
    return wanted > this.#most ? minBet : Math.max(wanted, minBet);
  }

  canAdd(amount: number): boolean {
    return amount <= this.#most && (this.built ?? 0) < this.#most;
  }

  /** A round's first chip starts a new bet. The chip that would pass the limit only reaches it. */
  add(amount: number): void {
    if (this.canAdd(amount)) this.#build(Math.min((this.built ?? 0) + amount, this.#most));
  }

  clear(): void {
    this.#build(0);
  }

  get #most(): number {
    return Math.min(this.game.values.maxBet, Math.floor(this.game.state.chips ?? 0));
  }

  #build(amount: number): void {
    const { state, outcomes } = this.game;
    this.#slip = { amount, round: state.round, phase: state.phase, outcomes };
  }
}
