import type { Config } from '../../engine/options.js';
import type { State } from '../../engine/rules.js';
import type { Settings } from '../../engine/settings.js';
import { PromotionStore } from '../../promotions/store/promotion-store.js';
import type { Admission, Played } from '../../store/definition.js';
import type { Environment } from '../../store/environment.js';
import type { Timeline } from '../../store/timeline.js';
import { slotsOptions, type SlotsValues } from './options.js';
import { slotsOdds, slotsRules, type SlotsOdds, type SlotsTypes } from './rules.js';
import { readAnswer, type SpinAnswer } from './rules/answer.js';
import type { Grid } from './rules/grid.js';
import type { Reel } from './rules/reel.js';
import { NO_RESULT, slotsSteps, spinningView, type SpinStep } from './steps.js';

export type { SlotsValues };
export type SlotsState = State<SlotsTypes>;

/** The slot machine in play, with its player and, if one decides, its server. */
export class SlotsStore extends PromotionStore<SlotsTypes, SlotsValues, SpinAnswer> {
  declare readonly timeline: Timeline<SpinStep>;

  constructor(config: Config<SlotsValues> | Settings = {}, environment?: Environment) {
    super({ rules: slotsRules, options: slotsOptions, steps: slotsSteps }, config, environment);
  }

  get symbols(): Reel['symbols'] {
    return this.match.game.reel.symbols;
  }

  /** `null` when a server decides. */
  get odds(): SlotsOdds | null {
    const { faces, cost, prize } = this.match.options;
    return this.isRemote || this.contentProblem ? null : slotsOdds({ faces, cost, prize });
  }

  /** The three symbols of each column that has begun to land, from the first, during a spin. */
  get landedColumns(): Grid[] {
    return [...(this.#spinStep?.landed ?? [])];
  }

  addCredits(amount: number): boolean {
    return this.play({ type: 'addCredits', amount });
  }

  /** Adds credits that the player has asked for, unless the page cancels `topup-request`. */
  requestTopup(amount: number): boolean {
    if (this.match.finished) return false;
    return this.request('topup-request', { amount }) && this.addCredits(amount);
  }

  protected override get canSpin(): boolean {
    return super.canSpin && this.state.credits >= this.match.options.cost;
  }

  protected get noResult(): Partial<SlotsState> {
    return NO_RESULT;
  }

  protected readAnswer(reply: unknown): SpinAnswer {
    return readAnswer(reply, this.match.game.reel);
  }

  protected beganWaiting(): void {
    this.#tellCredits(-this.match.options.cost);
  }

  protected calledOff(cause: string | undefined): void {
    this.#tellCredits(this.match.options.cost);
    if (cause) this.fail('remote', `resolveSpin ${cause}. The cost of the spin was given back.`);
  }

  protected override admit(move: SlotsTypes['move']): Admission {
    const isDue =
      move.type === 'spin' ? this.isSpinDue(move.answer) : this.state.phase !== 'register';
    return isDue ? 'alongside' : 'refuse';
  }

  protected override show(played: Played<SlotsTypes, SlotsValues>): void {
    const { move, result, options } = played;
    if (move.type === 'addCredits') return this.#tellCredits(move.amount);
    super.show(played, () => result?.prize && this.#tellCredits(result.prize));
    if (!move.answer) this.#tellCredits(-options.cost);
  }

  protected override present(settled: SlotsState): SlotsState {
    const { credits, grid } = settled;
    const step = this.#spinStep;
    if (step) return { ...settled, ...step.view, credits: credits - step.withheld };
    // The cost is taken for show only: nothing is recorded until the server's answer is.
    if (this.isWaiting) {
      return { ...settled, ...spinningView(grid), credits: credits - this.match.options.cost };
    }
    return super.present(settled);
  }

  /** Credits may have been added since the spin was recorded. */
  protected override amend<Detail extends object>(type: string, detail: Detail): Detail {
    return type === 'game-end' ? { ...detail, credits: this.match.game.credits } : detail;
  }

  get #spinStep(): SpinStep | undefined {
    const { running, step } = this.timeline;
    return running && step?.view ? step : undefined;
  }

  #tellCredits(change: number): void {
    this.emit('credits-change', { credits: this.state.credits, change });
  }
}
