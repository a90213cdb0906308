import { controllerOf } from '../../element/game-controller.js';
import { SlotsStore } from './store.js';

/** The slot machine, for any Lit element. */
export class SlotsController extends controllerOf(SlotsStore) {}
