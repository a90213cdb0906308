import { controllerOf } from '../../element/game-controller.js';
import { SetStore } from './store.js';

/** A study set's progress, for any Lit element. */
export class SetController extends controllerOf(SetStore) {}
