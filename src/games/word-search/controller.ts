import { controllerOf } from '../../element/game-controller.js';
import { WordSearchStore } from './store.js';

/** The word search, for any Lit element. */
export class WordSearchController extends controllerOf(WordSearchStore) {}
