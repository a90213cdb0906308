import { GameController, type GameConfig, type GameHost } from '../../element/game-controller.js';
import type { BlackjackAdvice, BlackjackOptions, BlackjackTypes } from './rules/types.js';
import type { TableStep } from './steps.js';
import { BlackjackStore, type BlackjackState, type BlackjackValues } from './store.js';
import type { Review } from './store/review.js';

/** Blackjack, for any Lit element. `BlackjackStore` describes most members. */
export class BlackjackController extends GameController<
  BlackjackTypes,
  BlackjackValues,
  BlackjackStore
> {
  constructor(host: GameHost, config?: GameConfig<BlackjackValues>) {
    super(host, BlackjackStore, config);
  }

  /** The table's rules, and whether it has the coach. */
  get options(): BlackjackOptions & { readonly coach: boolean } {
    return this.store.values;
  }

  /** The table as the player sees it at this moment: `state`, once `showing` is over. */
  get shown(): BlackjackState {
    return this.synced().shown;
  }

  /** The latest step of the latest move. None in a game just begun, resumed or loaded. */
  get step(): TableStep | undefined {
    return this.synced().timeline.step;
  }

  /** With the coach, how well the player has decided. Reading it judges the whole game at once. */
  get review(): Review | undefined {
    return this.synced().review;
  }

  /** @internal The casino rules and the coach, once they have loaded. */
  get extras(): BlackjackStore['extras']['module'] {
    return this.store.extras.module;
  }

  /** Whether the casino rules or the coach are wanted, but have failed to load. */
  get loadFailed(): boolean {
    return this.store.extras.failed && this.store.needsExtras;
  }

  /** Whether the table's rules have loaded. */
  override get ready(): boolean {
    return super.ready;
  }

  deal(bet?: number): boolean {
    return this.store.deal(bet);
  }

  hit(): boolean {
    return this.store.hit();
  }

  stand(): boolean {
    return this.store.stand();
  }

  double(): boolean {
    return this.store.double();
  }

  split(): boolean {
    return this.store.split();
  }

  surrender(): boolean {
    return this.store.surrender();
  }

  insure(yes = true): boolean {
    return this.store.insure(yes);
  }

  leave(): boolean {
    return this.store.leave();
  }

  advice(): Promise<BlackjackAdvice | null> {
    return this.store.advice();
  }

  /** Loads the casino rules and the coach, again if that has failed. */
  retry(): Promise<void> {
    return this.store.extras.load();
  }

  hostUpdate(): void {
    const { store } = this;
    if (store.needsExtras) store.extras.request();
    // The coach thinks while the player does, so that a hint or a verdict is ready when it is due.
    if (store.isCoached) this.synced().coach?.requestOpinion('due');
  }
}
