import { defineCE, expect } from '@open-wc/testing';
import { html, LitElement } from 'lit';
import {
  BlackjackController,
  ColorController,
  MemoryController,
  SlotsController,
} from '../../../src/classes.ts';
import { mount, rendered } from '../../support/element.js';
import { PLAYERS } from '../../support/players.js';

const CONTROLLERS = {
  'parrot-memory': [MemoryController, { cards: 4 }],
  'color-guess': [ColorController, { choices: '3' }],
  'blackjack-table': [BlackjackController, { rules: 'casino' }],
  'fortune-slots': [SlotsController, { register: 'off' }],
};

describe("a controller in someone else's LitElement", () => {
  for (const [name, [Controller, config]] of Object.entries(CONTROLLERS)) {
    it(`runs ${name}, updates its host and emits from it, registering nothing`, async () => {
      const tag = defineCE(
        class extends LitElement {
          game = new Controller(this, { seed: 'own', ...config });
          render() {
            return html`${this.game.save().moves.at(-1)?.type}`;
          }
        },
      );
      const { game: host, events } = await mount(`<${tag}></${tag}>`);
      expect(PLAYERS[name].move(host.game)).to.equal(true);
      await rendered(host);
      expect(host.shadowRoot.textContent).to.equal(events.of('game-move')[0].move.type);
      expect(events.of('game-move')[0].game).to.equal(name);
      expect(customElements.get(name)).to.equal(undefined);
    });
  }
});
