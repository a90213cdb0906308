import { controllerOf } from '../../element/game-controller.js';
import { QuizStore } from './store.js';

/** The quiz, for any Lit element. */
export class QuizController extends controllerOf(QuizStore) {}
