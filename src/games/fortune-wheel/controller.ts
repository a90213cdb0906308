import type { GameConfig, GameHost } from '../../element/game-controller.js';
import { PromotionController } from '../../promotions/controller.js';
import type { WheelOdds, WheelTypes } from './rules.js';
import { WheelStore, type Dial, type Flick, type Turning, type WheelValues } from './store.js';

/** The wheel, for any Lit element. `WheelStore` describes each member. */
export class WheelController extends PromotionController<WheelTypes, WheelValues, WheelStore> {
  constructor(host: GameHost, config?: GameConfig<WheelValues>) {
    super(host, WheelStore, config);
  }

  get odds(): WheelOdds | null {
    return this.synced().odds;
  }

  get dial(): Dial {
    return this.synced().dial;
  }

  get turning(): Turning | undefined {
    return this.synced().turning;
  }

  flick(flick: Flick): boolean {
    return this.store.flick(flick);
  }
}
