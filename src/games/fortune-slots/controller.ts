import { GameController, type GameConfig, type GameHost } from '../../base/game-controller.js';
import type { SlotsOdds, SlotsTypes } from './rules.js';
import type { Grid } from './rules/grid.js';
import type { Reel } from './rules/reel.js';
import { SlotsStore, type SlotsPlayer, type SlotsValues } from './store.js';

/** The slot machine, for any Lit element. `SlotsStore` describes each member. */
export class SlotsController extends GameController<SlotsTypes, SlotsValues, SlotsStore> {
  constructor(host: GameHost, config?: GameConfig<SlotsValues>) {
    super(host, SlotsStore, config);
  }

  get player(): SlotsPlayer | null {
    return this.synced().player;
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

  get failed(): boolean {
    return this.synced().failed;
  }

  signUp(name: string, phone?: string): boolean {
    return this.store.signUp(name, phone);
  }

  signOut(): void {
    this.store.signOut();
  }

  spin(): boolean {
    return this.store.spin();
  }

  addCredits(amount: number): boolean {
    return this.store.addCredits(amount);
  }

  requestTopup(amount: number): boolean {
    return this.synced().requestTopup(amount);
  }
}
