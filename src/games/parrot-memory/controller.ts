import { controllerOf } from '../../element/game-controller.js';
import type { GameEvent } from '../../engine/events.js';
import type { MemoryPair } from './rules.js';
import { MemoryStore } from './store.js';

/** The memory game, for any Lit element. */
export class MemoryController extends controllerOf(MemoryStore) {}

declare global {
  interface GlobalEventHandlersEventMap {
    'pair-match': GameEvent<MemoryPair>;
    'pair-miss': GameEvent<MemoryPair>;
  }
}
