import { controllerOf } from '../../element/game-controller.js';
import { MatchUpStore } from './store.js';

/** Match-up, for any Lit element. */
export class MatchUpController extends controllerOf(MatchUpStore) {}
