import type { GameConfig, GameHost } from '../../element/game-controller.js';
import { PromotionController } from '../../promotions/controller.js';
import type { SlotsOdds, SlotsTypes } from './rules.js';
import type { Grid } from './rules/grid.js';
import type { Reel } from './rules/reel.js';
import { SlotsStore, type SlotsValues } from './store.js';

/** The slot machine, for any Lit element. `SlotsStore` describes each member. */
export class SlotsController extends PromotionController<SlotsTypes, SlotsValues, SlotsStore> {
  constructor(host: GameHost, config?: GameConfig<SlotsValues>) {
    super(host, SlotsStore, config);
  }

  get symbols(): Reel['symbols'] {
    return this.synced().symbols;
  }

  get odds(): SlotsOdds | null {
    return this.synced().odds;
  }

  get landedColumns(): Grid[] {
    return this.synced().landedColumns;
  }

  addCredits(amount: number): boolean {
    return this.store.addCredits(amount);
  }

  requestTopup(amount: number): boolean {
    return this.synced().requestTopup(amount);
  }
}
