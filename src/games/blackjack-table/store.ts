import type { Config } from '../../engine/options.js';
import type { State } from '../../engine/rules.js';
import type { Settings } from '../../engine/settings.js';
import { Loader } from '../../loading/loader.js';
import type { GameDefinition } from '../../store/definition.js';
import type { Environment } from '../../store/environment.js';
import { GameStore } from '../../store/game-store.js';
import type { Timeline } from '../../store/timeline.js';
import { blackjackOptions, type BlackjackValues } from './options.js';
import { makeBlackjackRules } from './rules/make-rules.js';
import type { BlackjackAdvice, BlackjackTypes } from './rules/types.js';
import { blackjackSteps, type TableStep } from './steps.js';
import { storeExtras } from './store/extras.on-demand.js';
import type { Review } from './store/review.js';

export type { BlackjackValues };
export type BlackjackState = State<BlackjackTypes>;

const definition: GameDefinition<BlackjackTypes, BlackjackValues> = {
  rules: /* @__PURE__ */ makeBlackjackRules(() => storeExtras.module?.casino),
  options: blackjackOptions,
  steps: (played) => blackjackSteps(played, storeExtras.module?.countOf),
};

/** Blackjack in play. Its `state` is settled at once: draw `shown`, which follows card by card. */
export class BlackjackStore extends GameStore<BlackjackTypes, BlackjackValues> {
  declare readonly timeline: Timeline<TableStep>;

  /** The casino rules and the coach. */
  readonly extras = new Loader(this, storeExtras);

  constructor(config?: Config<BlackjackValues> | Settings, environment?: Environment) {
    super(definition, config, environment);
  }

  override get shown(): BlackjackState {
    const { state } = this;
    return this.showing ? { ...state, ...this.timeline.step?.view, finished: false } : state;
  }

  override get ready(): boolean {
    return this.values.rules !== 'casino' || this.extras.module !== undefined;
  }

  get needsExtras(): boolean {
    return this.values.coach || this.values.rules === 'casino';
  }

  /** With `coach`, how well the player has decided in this game. */
  get review(): Review | undefined {
    return this.values.coach ? this.extras.module?.review(this.match) : undefined;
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
    if (!this.extras.module) await this.extras.load();
    return this.extras.module?.advise(this.state, this.values) ?? null;
  }

  override load(record: unknown): boolean {
    if (this.ready) return super.load(record);
    this.fail('record', 'The casino rules have yet to load: wait for the first state-change.');
    return false;
  }

  protected override present(settled: BlackjackState): BlackjackState {
    return settled;
  }

  protected override amend<Detail extends object>(type: string, detail: Detail): Detail {
    const verdict = type === 'game-move' && this.review?.verdict;
    return verdict ? { ...detail, best: verdict.isBest } : detail;
  }
}
