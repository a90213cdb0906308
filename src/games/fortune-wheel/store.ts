import type { Config } from '../../engine/options.js';
import type { State } from '../../engine/rules.js';
import type { Settings } from '../../engine/settings.js';
import { PromotionStore } from '../../promotions/store/promotion-store.js';
import { PATIENCE_SECONDS, type Resolver } from '../../promotions/store/remote-spin.js';
import type { Admission, Played } from '../../store/definition.js';
import type { Environment } from '../../store/environment.js';
import type { Timeline } from '../../store/timeline.js';
import { wheelOptions, type WheelValues } from './options.js';
import { wheelRules, type WheelTypes } from './rules.js';
import { readAnswer, type WheelAnswer } from './rules/answer.js';
import { oddsOf, type Slice, type WheelOdds } from './rules/slices.js';
import { runUpOf, spinningView, wheelSteps, type WheelStep } from './steps.js';
import { dialAfter, layOut, type Dial } from './store/dial.js';
import { Motion, type Direction } from './store/motion.js';
import { Spinner, type Turning } from './store/spinner.js';

export type { Dial, Turning, WheelValues };
export type WheelState = State<WheelTypes>;
export type WheelResolver = Resolver<WheelAnswer>;

/** How a hand sets the wheel off. It shapes the motion, and never the result. */
export interface Flick {
  /** The degrees by which the hand has turned it already. */
  readonly turned: number;
  readonly direction: Direction;
}

const NO_FLICK: Flick = { turned: 0, direction: 1 };
/** How long the wheel takes to stop when its spin is called off. */
const BRAKE_MS = 700;

/** The wheel in play, with its player and, if one decides, its server. */
export class WheelStore extends PromotionStore<WheelTypes, WheelValues, WheelAnswer> {
  declare readonly timeline: Timeline<WheelStep>;

  readonly #spinner = new Spinner(this.clock, () => this.cues.call('tick'));
  #flick = NO_FLICK;
  /** Whether the wheel has turned since its last result, and so no longer shows it. */
  #hasLeftResult = false;

  constructor(config: Config<WheelValues> | Settings = {}, environment?: Environment) {
    super({ rules: wheelRules, options: wheelOptions, steps: wheelSteps }, config, environment);
    this.replacements.add((origin) => {
      if (origin === 'continued' && (this.showing || this.isWaiting)) return;
      this.#spinner.stop();
      this.#hasLeftResult = false;
    });
  }

  /** The slices that can be won, as far as the player knows. */
  get slices(): readonly Slice[] {
    const { slices, spin } = this.match.game;
    return this.showing && spin ? spin.slices : slices;
  }

  /** The chances of the next spin, or of the one on show. `null` when a server decides. */
  get odds(): WheelOdds | null {
    return this.isRemote || this.contentProblem ? null : oddsOf(this.slices);
  }

  /** What to draw. A slice that has been removed stays under the pointer until the next spin. */
  get dial(): Dial {
    const { game } = this.match;
    const widths = this.values.slices;
    if (this.#hasLeftResult) return { wedges: layOut(game.slices, widths), angle: 0 };
    const dial = dialAfter(game, widths);
    return this.showing || this.hidesResult ? { ...dial, winner: undefined } : dial;
  }

  /** The wheel's latest motion. It ends at the dial's angle. */
  get turning(): Turning | undefined {
    return this.#spinner.turning;
  }

  /** Whether the wheel has yet to turn too fast for anyone to read it. */
  get isSettingOff(): boolean {
    return this.isWaiting || (this.showing && !!this.timeline.step?.isRunUp);
  }

  flick(flick: Flick): boolean {
    this.#flick = flick;
    const hasBegun = this.spin();
    this.#flick = NO_FLICK;
    return hasBegun;
  }

  protected get noResult(): Partial<WheelState> {
    return { prize: null };
  }

  protected readAnswer(reply: unknown): WheelAnswer {
    return readAnswer(reply, this.match.game.slices);
  }

  protected beganWaiting(): void {
    const [from, direction] = this.#setOff(this.dial);
    this.#hasLeftResult = true;
    this.#spinner.start(Motion.onward(from, direction, PATIENCE_SECONDS * 1000), this.dial.wedges);
    this.cues.call('spin');
  }

  protected calledOff(cause: string | undefined): void {
    this.#bringToRest(this.#goOn(), BRAKE_MS, 0);
    if (cause) this.fail('remote', `resolveSpin ${cause}. No spin was made.`);
  }

  protected override admit(move: WheelTypes['move']): Admission {
    return move.type === 'spin' && this.isSpinDue(move.answer) ? 'alongside' : 'refuse';
  }

  protected override show(played: Played<WheelTypes, WheelValues>): void {
    const { before, move, options } = played;
    const start =
      move.type === 'spin' && move.answer
        ? this.#goOn()
        : this.#setOff(dialAfter(before, options.slices));
    this.#hasLeftResult = false;
    this.#bringToRest(start, options.duration, runUpOf(options));
    super.show(played, () => this.#spinner.stop());
  }

  protected override present(settled: WheelState): WheelState {
    if (this.showing) return { ...settled, ...this.timeline.step?.view };
    if (this.isWaiting) return { ...settled, ...spinningView };
    return super.present(this.#hasLeftResult ? { ...settled, ...this.noResult } : settled);
  }

  /** Where a wheel at rest starts from, and which way. */
  #setOff({ angle }: Dial): [number, Direction] {
    return [angle + this.#flick.turned, this.#flick.direction];
  }

  /** The same for a wheel that is turning. */
  #goOn(): [number, Direction] {
    const { motion, elapsed } = this.turning as Turning;
    return [motion.angleAt(elapsed()), motion.direction];
  }

  #bringToRest(start: [number, Direction], milliseconds: number, runUp: number): void {
    const { angle: to, wedges } = this.dial;
    this.#spinner.start(Motion.toRest(...start, { to, milliseconds, runUp }), wedges);
  }
}
