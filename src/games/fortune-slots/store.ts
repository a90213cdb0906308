import type { Config } from '../../engine/options.js';
import type { State } from '../../engine/rules.js';
import { Settings } from '../../engine/settings.js';
import { RemoteSpin, type Resolver } from '../../kit/store/remote-spin.js';
import { SignUp, type Player } from '../../kit/store/sign-up.js';
import type { Admission, Played } from '../../store/definition.js';
import type { Environment } from '../../store/environment.js';
import { GameStore } from '../../store/game-store.js';
import type { Timeline } from '../../store/timeline.js';
import { slotsOptions, type SlotsValues } from './options.js';
import { slotsOdds, slotsRules, type SlotsOdds, type SlotsTypes } from './rules.js';
import { readAnswer, type SpinAnswer } from './rules/answer.js';
import type { Grid } from './rules/grid.js';
import type { Reel } from './rules/reel.js';
import { slotsSteps, spinningView, type SpinStep } from './steps.js';

export type { SlotsValues };
export type SlotsState = State<SlotsTypes>;
export type SlotsPlayer = Player;
export type SpinResolver = Resolver<SpinAnswer>;

/** The slot machine in play, with its player and, if one decides, its server. */
export class SlotsStore extends GameStore<SlotsTypes, SlotsValues> {
  declare readonly timeline: Timeline<SpinStep>;

  readonly #signUp = new SignUp(this);
  readonly #remote: RemoteSpin<SpinAnswer> = new RemoteSpin(this, {
    read: (reply) => readAnswer(reply, this.match.game.reel),
    play: (answer) => this.play({ type: 'spin', answer }),
    failed: (cause) => this.#refund(cause),
  });

  constructor(config: Config<SlotsValues> | Settings = {}, environment?: Environment) {
    super({ rules: slotsRules, options: slotsOptions, steps: slotsSteps }, config, environment);
    if (!(config instanceof Settings)) this.#implyRemote(config);
  }

  /** Whom the page names, or else who has signed up. */
  get player(): SlotsPlayer | null {
    return this.#signUp.player;
  }

  get symbols(): Reel['symbols'] {
    return this.match.game.reel.symbols;
  }

  /** `null` when a server decides. */
  get odds(): SlotsOdds | null {
    const { remote, faces, cost, prize } = this.match.options;
    return remote ? null : slotsOdds({ faces, cost, prize });
  }

  /** The three symbols of each column that has begun to land, from the first, during a spin. */
  get landedColumns(): Grid[] {
    return [...(this.#spinStep?.landed ?? [])];
  }

  /** Whether the latest try at a spin failed, and its cost was given back. */
  get failed(): boolean {
    return this.#remote.failed;
  }

  override configure(config: Config<SlotsValues>): void {
    this.#implyRemote(config);
    super.configure(config);
  }

  signUp(name: string, phone?: string): boolean {
    this.publish();
    const player = this.state.phase === 'register' && this.#signUp.accept(name, phone);
    if (!player) return false;
    this.emit('player-register', player);
    this.publish();
    return true;
  }

  /** Forgets the player, in storage too, and any spin of theirs that a server might repeat. */
  signOut(): void {
    this.sync();
    this.#signUp.forget();
    this.#remote.forgetSpin();
    this.publish();
  }

  spin(): boolean {
    this.catchUp();
    return this.match.options.remote ? this.#spinRemotely() : this.play({ type: 'spin' });
  }

  addCredits(amount: number): boolean {
    return this.play({ type: 'addCredits', amount });
  }

  /** Adds credits that the player has asked for, unless the page cancels `topup-request`. */
  requestTopup(amount: number): boolean {
    if (this.match.finished) return false;
    return this.request('topup-request', { amount }) && this.addCredits(amount);
  }

  override catchUp(): boolean {
    return !this.#remote.pending && super.catchUp();
  }

  protected override admit(move: SlotsTypes['move']): Admission {
    const { phase } = this.state;
    if (move.type === 'addCredits') return phase === 'register' ? 'refuse' : 'alongside';
    const isDue = this.match.options.remote
      ? move.answer !== undefined && move.answer === this.#remote.answer
      : phase === 'idle';
    return isDue ? 'alongside' : 'refuse';
  }

  protected override show(played: Played<SlotsTypes, SlotsValues>): void {
    const { move, result, options } = played;
    if (move.type === 'addCredits') return this.#tellCredits(move.amount);
    this.#signUp.remember();
    if (options.remote) this.#remote.played();
    super.show(played, () => result?.prize && this.#tellCredits(result.prize));
    if (!options.remote) this.#tellCredits(-options.cost);
  }

  protected override present(settled: SlotsState): SlotsState {
    const { credits, grid, finished } = settled;
    const step = this.#spinStep;
    if (step) return { ...settled, ...step.view, credits: credits - step.withheld };
    // The cost is taken for show only: nothing is recorded until the server's answer is.
    if (this.#remote.pending) {
      return { ...settled, ...spinningView(grid), credits: credits - this.match.options.cost };
    }
    return this.#signUp.isDue && !finished ? { ...settled, phase: 'register' } : settled;
  }

  /** Credits may have been added since the spin was recorded. */
  protected override amend<Detail extends object>(type: string, detail: Detail): Detail {
    return type === 'game-end' ? { ...detail, credits: this.match.game.credits } : detail;
  }

  get #spinStep(): SpinStep | undefined {
    const { running, step } = this.timeline;
    return running && step?.view ? step : undefined;
  }

  #implyRemote(config: Config<SlotsValues>): void {
    if ('resolveSpin' in config) this.settings.imply({ remote: config.resolveSpin ? true : null });
  }

  #spinRemotely(): boolean {
    this.publish();
    const { phase, credits, finished } = this.state;
    const { cost, resolveSpin } = this.values;
    if (phase !== 'idle' || finished || credits < cost) return false;
    if (!resolveSpin) {
      this.fail('remote', 'A remote machine needs resolveSpin to be set before it can spin.');
      return false;
    }
    this.#remote.ask(resolveSpin, this.player, () => this.#tellCredits(-cost));
    this.publish();
    return true;
  }

  #refund(cause: string): void {
    this.#tellCredits(this.match.options.cost);
    this.fail('remote', `resolveSpin ${cause}. The cost of the spin was given back.`);
    this.catchUp();
    this.publish();
  }

  #tellCredits(change: number): void {
    this.emit('credits-change', { credits: this.state.credits, change });
  }
}
