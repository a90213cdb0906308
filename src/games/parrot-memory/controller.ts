import { GameController, type GameConfig, type GameHost } from '../../element/game-controller.js';
import type { GameEvent } from '../../engine/events.js';
import type { Face } from '../../content/rules/faces.js';
import type { MemoryPair, MemoryTypes } from './rules.js';
import { withTryUp } from './steps.js';
import { MemoryStore, type MemoryState, type MemoryValues } from './store.js';

/** The memory game, for any Lit element. `MemoryStore` describes each member. */
export class MemoryController extends GameController<MemoryTypes, MemoryValues, MemoryStore> {
  constructor(host: GameHost, config?: GameConfig<MemoryValues>) {
    super(host, MemoryStore, config);
  }

  get board(): object {
    return this.synced().board as object;
  }

  get deck(): Face[][] {
    return this.synced().deck;
  }

  get turned(): readonly number[] {
    return this.synced().turned;
  }

  get elapsed(): number | undefined {
    return this.synced().elapsed;
  }

  get seconds(): number {
    return this.synced().seconds;
  }

  get total(): { moves: number; seconds: number } {
    return this.synced().total;
  }

  faceAt(index: number): Face | undefined {
    return this.synced().faceAt(index);
  }

  deal(cards?: number | 'all' | null): boolean {
    return this.store.deal(cards);
  }

  flip(index: number): boolean {
    return this.store.flip(index);
  }

  again(): boolean {
    return this.store.again();
  }

  /** The cards of a try stay up through a subclass's own `hold` too. */
  protected override present(settled: MemoryState): MemoryState {
    const state = super.present(settled);
    return this.showing ? { ...state, cards: withTryUp(state.cards, this.match.game) } : state;
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'pair-match': GameEvent<MemoryPair>;
    'pair-miss': GameEvent<MemoryPair>;
  }
}
