import type { BlackjackController } from '../controller.js';

/** The next bet: the last one again, until the player builds another out of chips. */
export class BetSlip {
  #built = 0;
  /** The round that the bet was built after, and its game: each has its own list of outcomes. */
  #builtAt: { round: number; outcomes: object } | undefined;

  constructor(private readonly game: BlackjackController) {}

  /** Up to four chips, each a legal bet by itself. */
  get denominations(): number[] {
    const { minBet, maxBet } = this.game.options;
    const largest = Math.max(10 * minBet, Math.floor(maxBet / 5));
    return [minBet, 2 * minBet, 5 * minBet, largest].filter((amount) => amount <= maxBet);
  }

  get isTouched(): boolean {
    const { state, outcomes } = this.game;
    return this.#builtAt?.round === state.round && this.#builtAt.outcomes === outcomes;
  }

  get bet(): number {
    const wanted = this.isTouched ? this.#built : (this.game.state.lastBet ?? 0);
    return Math.max(Math.min(wanted, this.#most), this.game.options.minBet);
  }

  canAdd(amount: number): boolean {
    return amount <= this.#most && this.#base < this.#most;
  }

  /** A round's first chip starts a new bet. The chip that would pass the limit only reaches it. */
  add(amount: number): void {
    if (this.canAdd(amount)) this.#build(Math.min(this.#base + amount, this.#most));
  }

  clear(): void {
    this.#build(0);
  }

  get #base(): number {
    return this.isTouched ? this.#built : 0;
  }

  get #most(): number {
    return Math.min(this.game.options.maxBet, Math.floor(this.game.state.chips ?? 0));
  }

  #build(amount: number): void {
    this.#built = amount;
    this.#builtAt = { round: this.game.state.round, outcomes: this.game.outcomes };
  }
}
