import { controllerOf } from '../../element/game-controller.js';
import { WheelStore } from './store.js';

/** The wheel, for any Lit element. */
export class WheelController extends controllerOf(WheelStore) {}
