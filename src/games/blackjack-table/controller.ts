import { controllerOf } from '../../element/game-controller.js';
import { BlackjackStore } from './store.js';

/** Blackjack, for any Lit element. */
export class BlackjackController extends controllerOf(BlackjackStore) {
  override hostUpdate(): void {
    if (this.needsCasinoOrCoach) this.loader.request();
    // The coach thinks while the player does, so that a hint or a verdict is ready when it is due.
    if (this.isCoached) this.coach?.requestOpinion('due');
  }
}
