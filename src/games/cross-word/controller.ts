import { controllerOf } from '../../element/game-controller.js';
import { CrosswordStore } from './store.js';

/** The crossword, for any Lit element. */
export class CrosswordController extends controllerOf(CrosswordStore) {}
