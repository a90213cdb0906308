import { GameController } from '../element/game-controller.js';
import type { Entry, Player } from './rules/entry.js';
import type { PromotionStore, PromotionTypes, PromotionValues } from './store/promotion-store.js';

/** A promotion, for any Lit element. `PromotionStore` describes each member. */
export class PromotionController<
  Types extends PromotionTypes,
  Values extends PromotionValues = PromotionValues,
  Store extends PromotionStore<Types, Values> = PromotionStore<Types, Values>,
> extends GameController<Types, Values, Store> {
  get player(): Player | null {
    return this.synced().player;
  }

  get failed(): boolean {
    return this.synced().failed;
  }

  get refusal(): string | undefined {
    return this.synced().refusal;
  }

  get coupons(): string[] {
    return this.synced().coupons;
  }

  signUp(entry: Entry | string, phone?: string): boolean {
    return this.store.signUp(entry, phone);
  }

  signOut(): void {
    this.store.signOut();
  }

  spin(): boolean {
    return this.store.spin();
  }
}
