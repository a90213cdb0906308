import { Match } from '../../engine/match.js';
import type { Config } from '../../engine/options.js';
import type { RoundResult, State } from '../../engine/rules.js';
import type { Settings } from '../../engine/settings.js';
import { Loader } from '../../loading/loader.js';
import { systemClock, type Clock } from '../../store/clock.js';
import type { GameDefinition } from '../../store/definition.js';
import type { Environment } from '../../store/environment.js';
import { GameStore } from '../../store/game-store.js';
import type { Timeline } from '../../store/timeline.js';
import { blackjackOptions, type BlackjackValues } from './options.js';
import { makeBlackjackRules } from './rules/make-rules.js';
import type { BlackjackAdvice, BlackjackTypes } from './rules/types.js';
import { blackjackSteps, type TableStep } from './steps.js';
import type { Coach } from './store/coach.js';
import { casinoModule } from './store/casino-and-coach.on-demand.js';
import type { CoachReview } from './store/review.js';

export type { BlackjackValues };
export type BlackjackState = State<BlackjackTypes>;

const definition: GameDefinition<BlackjackTypes, BlackjackValues> = {
  rules: /* @__PURE__ */ makeBlackjackRules((options) => casinoModule.module?.casinoRules(options)),
  options: blackjackOptions,
  steps: (played) =>
    played.options.drill
      ? (casinoModule.module?.drillSteps(played) ?? [])
      : blackjackSteps(played, casinoModule.module?.countOf),
};

/** They leave a casino table idle, with no actions. */
const unloadedRules = /* @__PURE__ */ makeBlackjackRules(() => undefined);

/** Blackjack in play. Its `state` is settled at once: draw `shown`, which follows card by card. */
export class BlackjackStore extends GameStore<BlackjackTypes, BlackjackValues> {
  declare readonly timeline: Timeline<TableStep>;

  /** The casino rules and the coach. */
  readonly loader = new Loader(this, casinoModule);

  /** Unlike the store's own, it runs while the game is off the page, so that `advice` resolves. */
  readonly #coachClock: Clock;
  #coach: Coach | undefined;
  /** The settings under which the stored drill, if any, is ready to be resumed. */
  #rehearsed: object | undefined;

  constructor(config?: Config<BlackjackValues> | Settings, environment?: Environment) {
    super(definition, config, environment);
    this.#coachClock = environment?.clock ?? systemClock;
  }

  override get shown(): BlackjackState {
    const { state } = this;
    return this.showing ? { ...state, ...this.timeline.step?.view, finished: false } : state;
  }

  override get result(): RoundResult<BlackjackTypes> | undefined {
    const result = super.result;
    // The rules know nothing of the coach, so a resumed result comes without its grade.
    return result && result === this.match.result ? this.#graded(result) : result;
  }

  override get ready(): boolean {
    const { rules, drill } = this.values;
    if (!super.ready) return false;
    return rules !== 'casino' || (this.coach !== undefined && (!drill || this.#requestRehearsal()));
  }

  /** The latest step of the latest move. None in a game just begun, resumed or loaded. */
  get step(): TableStep | undefined {
    return this.timeline.step;
  }

  /** Whether the casino rules or the coach are wanted, but have failed to load. */
  get loadFailed(): boolean {
    return this.loader.failed && this.needsCasinoOrCoach;
  }

  get needsCasinoOrCoach(): boolean {
    return this.values.coach || this.values.rules === 'casino';
  }

  /** Whether decisions are judged: with `coach`, and in a drill. */
  get isCoached(): boolean {
    return this.ready && (this.values.coach || Boolean(this.values.drill));
  }

  /** None until its code has loaded. */
  get coach(): Coach | undefined {
    const loaded = this.loader.module;
    return (this.#coach ??= loaded && new loaded.Coach(this, this.#coachClock));
  }

  /** With the coach, how well the player has decided. Reading it judges the whole game at once. */
  get review(): CoachReview | undefined {
    return this.isCoached ? this.coach?.review() : undefined;
  }

  /** Starts a round. Under casino rules, with this bet or else the last one. */
  deal(bet?: number): boolean {
    return this.play(bet == null ? { type: 'deal' } : { type: 'deal', bet });
  }

  /** Takes another card. */
  hit(): boolean {
    return this.play({ type: 'hit' });
  }

  /** Takes no more cards. */
  stand(): boolean {
    return this.play({ type: 'stand' });
  }

  /** Casino rules: doubles the bet, for exactly one more card. */
  double(): boolean {
    return this.play({ type: 'double' });
  }

  /** Casino rules: makes two hands of two cards of equal value. */
  split(): boolean {
    return this.play({ type: 'split' });
  }

  /** Casino rules: gives up the hand for half the bet. */
  surrender(): boolean {
    return this.play({ type: 'surrender' });
  }

  /** Casino rules: takes or declines insurance. */
  insure(yes = true): boolean {
    return this.play({ type: 'insure', yes });
  }

  /** Declines another round. `deal` comes back. */
  leave(): boolean {
    return this.play({ type: 'leave' });
  }

  /** Once a drill is finished, goes through its missed hands again. The grade stays as it is. */
  practise(): boolean {
    return this.play({ type: 'practise' });
  }

  /** Leaves the practice, and goes back to the ending. */
  stopPractice(): boolean {
    return this.play({ type: 'stopPractice' });
  }

  /** The best action and each one's expected value per chip bet; `null` with nothing to decide. */
  async advice(): Promise<BlackjackAdvice | null> {
    if (!this.loader.module) await this.loader.load();
    this.sync();
    return this.coach?.advise() ?? null;
  }

  protected override present(settled: BlackjackState): BlackjackState {
    if (this.values.drill && !this.ready)
      return new Match(unloadedRules, '', this.match.options).state;
    if (settled.coach || !this.isCoached) return settled;
    const review = this.coach?.requestReview()?.review;
    return review
      ? { ...settled, coach: { decisions: review.decisions, best: review.right } }
      : settled;
  }

  /** Turning the coach on is no `state-change`, but finishing with a long game is. */
  protected override withoutTicks({ coach: score, ...state }: BlackjackState): object {
    return this.isCoached && this.coach && !score ? { ...state, isBeingJudged: true } : state;
  }

  protected override amend<Detail extends object>(type: string, detail: Detail): Detail {
    // An event can't wait for the coach, so whatever is still to be judged is judged now.
    const verdict = this.isCoached ? this.coach?.review().verdict : undefined;
    if (type === 'game-end') return this.#graded(detail);
    return verdict ? { ...detail, best: verdict.isBest } : detail;
  }

  #graded<Result extends object>(result: Result): Result {
    const reviewer = this.isCoached ? this.coach?.requestReview() : undefined;
    return { ...result, grade: reviewer?.grade ?? null };
  }

  /** Whether any stored drill can be resumed at once. If not, the coach sets to work on it. */
  #requestRehearsal(): boolean {
    const { values } = this;
    if (this.#rehearsed === values) return true;
    const stored = this.slot ? null : this.peekStored();
    if (stored !== null && !this.coach?.requestRehearsal(stored)) return false;
    this.#rehearsed = values;
    return true;
  }
}
