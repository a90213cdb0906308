import { defineCE, expect } from '@open-wc/testing';
import { html, LitElement } from 'lit';
import * as classes from '../../../src/classes.ts';
import { mount, rendered } from '../../support/element.js';
import { NAMES, PLAYERS } from '../../support/games.js';

describe("a controller in someone else's LitElement", () => {
  for (const [name, { config }] of Object.entries(PLAYERS)) {
    const Controller = classes[`${NAMES[name]}Controller`];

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
