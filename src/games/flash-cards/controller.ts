import { controllerOf } from '../../element/game-controller.js';
import { CardsStore } from './store.js';

/** Flash cards, for any Lit element. */
export class CardsController extends controllerOf(CardsStore) {}
