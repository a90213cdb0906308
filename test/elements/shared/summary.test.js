import { expect } from '@open-wc/testing';
import { ColorGuess } from '../../../src/index.ts';
import { find, mount, rendered } from '../../support/element.js';

customElements.define(
  'plain-summary',
  class extends ColorGuess {
    get hasEnding() {
      return false;
    }
  },
);

describe('the summary of a game with no ending', () => {
  it('keeps a daily game’s date on one line, however narrow', async () => {
    const { game } = await mount('<plain-summary seed="daily" rounds="1"></plain-summary>');
    for (const index of game.state.colors.keys()) game.guess(index);
    await rendered(game);
    find(game, '#summary').style.width = '3em';
    expect(find(game, '#summary').textContent).to.equal(game.summary);
    expect(find(game, '#summary time').getClientRects()).to.have.length(1);
  });
});
