import { GameController, type GameConfig, type GameHost } from '../../base/game-controller.js';
import { toggle, type Option } from '../../engine/options.js';
import type { State } from '../../engine/rules.js';
import type { Review } from './controller/review.js';
import { stepsOf, type Dealing, type Step } from './controller/steps.js';
import { extrasAtHand, loadExtras } from './extras-loader.js';
import type { Extras } from './extras.js';
import { sumOf } from './rules/cards.js';
import { makeBlackjackRules } from './rules/make-rules.js';
import type { Table } from './rules/table.js';
import type {
  BlackjackAdvice,
  BlackjackMove,
  BlackjackOptions,
  BlackjackTypes,
} from './rules/types.js';

export type BlackjackState = State<BlackjackTypes>;

export const coachOption: Option<boolean> = {
  ...toggle(false),
  conflict: ({ coach, rules }) =>
    coach && rules === 'simple' ? 'the simple rules leave nothing to decide' : undefined,
};

const countHighAces: Dealing['count'] = (cards) => ({ total: sumOf(cards) });

/** Blackjack, for any Lit element. Draw `shown`, which follows `state` one card at a time. */
export class BlackjackController extends GameController<BlackjackTypes> {
  #extras = extrasAtHand();
  #loading: Promise<void> | undefined;
  #loadFailed = false;
  #step: Step | undefined;

  constructor(host: GameHost, config?: GameConfig) {
    const rules = makeBlackjackRules(() => this.#extras?.casino);
    super(host, rules, config, { coach: coachOption });
  }

  /** The table's rules, and whether it has the coach. */
  get options(): BlackjackOptions & { readonly coach: boolean } {
    return this.settings.values as unknown as this['options'];
  }

  /** The table as the player sees it at this moment: `state`, once `showing` is over. */
  get shown(): BlackjackState {
    const { state } = this;
    return this.showing ? { ...state, ...this.#step?.view, finished: false } : state;
  }

  /** The latest step of the latest move. None in a game just begun, resumed or loaded. */
  get step(): Step | undefined {
    return this.#step;
  }

  /** With `coach`, how well the player has decided in this game. */
  get review(): Review | undefined {
    return this.options.coach ? this.#extras?.review(this.match) : undefined;
  }

  /** @internal The casino rules and the coach, once they have loaded. */
  get extras(): Extras | undefined {
    return this.#extras;
  }

  /** Whether the casino rules or the coach are wanted, but have failed to load. */
  get loadFailed(): boolean {
    return this.#loadFailed && this.#wantsExtras;
  }

  /** Whether the table's rules have loaded. */
  override get ready(): boolean {
    return this.options.rules !== 'casino' || this.#extras !== undefined;
  }

  deal(bet?: number): boolean {
    return this.play(bet == null ? { type: 'deal' } : { type: 'deal', bet });
  }

  hit(): boolean {
    return this.play({ type: 'hit' });
  }

  stand(): boolean {
    return this.play({ type: 'stand' });
  }

  double(): boolean {
    return this.play({ type: 'double' });
  }

  split(): boolean {
    return this.play({ type: 'split' });
  }

  surrender(): boolean {
    return this.play({ type: 'surrender' });
  }

  insure(yes = true): boolean {
    return this.play({ type: 'insure', yes });
  }

  leave(): boolean {
    return this.play({ type: 'leave' });
  }

  /** What each action is worth. `null` if there is nothing to decide, or the coach can't load. */
  async advice(): Promise<BlackjackAdvice | null> {
    if (!this.#extras) await this.retry();
    return this.#extras?.advise(this.state, this.options) ?? null;
  }

  /** Loads the casino rules and the coach, again if that has failed. */
  retry(): Promise<void> {
    return (this.#loading ??= loadExtras().then(
      (extras) => {
        this.#extras = extras;
        this.#loadFailed = false;
        this.configure({});
      },
      () => {
        this.#loading = undefined;
        this.#loadFailed = true;
        this.fail('remote', "blackjack-extras.js didn't load: check the connection and try again.");
      },
    ));
  }

  override load(record: unknown): boolean {
    if (this.ready) return super.load(record);
    this.fail('record', 'The casino rules have yet to load: wait for the first state-change.');
    return false;
  }

  hostUpdate(): void {
    if (this.#wantsExtras && !this.#extras && !this.#loadFailed) void this.retry();
  }

  protected override react(move: BlackjackMove, before: Table): void {
    const { match } = this;
    const { rules } = this.options;
    const countOf = rules === 'casino' ? this.#extras?.countOf : undefined;
    const dealing = { count: countOf ?? countHighAces, hasHole: rules !== 'simple' };
    this.#show(stepsOf(move, this.rules.view(before, match), match.state, dealing));
  }

  protected override remarks(): object {
    const verdict = this.review?.verdict;
    return verdict ? { best: verdict.isBest } : {};
  }

  protected override replaced(): void {
    this.#step = undefined;
  }

  get #wantsExtras(): boolean {
    return this.options.coach || this.options.rules === 'casino';
  }

  #show([step, ...rest]: Step[]): void {
    this.#step = step;
    if (step?.pause) this.hold(step.pause, () => rest.length && this.#show(rest));
  }
}
