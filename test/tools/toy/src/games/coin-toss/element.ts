import { html, type TemplateResult } from 'lit';
import { GameController } from '../../element/game-controller.js';
import { GameElement } from '../../element/game-element.js';
import { texts as en } from '../../locales/en/coin-toss.js';
import { coinRules, type CoinTypes } from './rules.js';

/**
 * Toss a coin.
 *
 * @tag coin-toss
 * @fires coin-land - The coin has landed.
 */
export class CoinToss extends GameElement<CoinTypes, keyof typeof en> {
  protected readonly game = new GameController(this, coinRules, this.settings);
  protected readonly dictionaries = { en };

  protected renderStage(): TemplateResult {
    return html`<p>🪙</p>`;
  }

  protected renderControls(): TemplateResult {
    return html`<button @click=${() => this.game.play({ type: 'toss' })}>Toss</button>`;
  }

  protected renderStatus(): string {
    return this.text('title');
  }
}
