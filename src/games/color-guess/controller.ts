import { controllerOf } from '../../element/game-controller.js';
import { ColorStore } from './store.js';

/** The colour game, for any Lit element. */
export class ColorController extends controllerOf(ColorStore) {}
