import { expect, fixture } from '@open-wc/testing';
import { ColorGuess } from '../../../src/index.ts';
import { mount, part, rendered } from '../../support/element.js';

describe('attributes that came after the first release', () => {
  it("leave a subclass's own fields of the same names alone", async () => {
    class OwnFields extends ColorGuess {
      history = ['first'];
      sound = 'ping.mp3';
      repeat = 3;
      fullscreen = true;
    }
    customElements.define('own-fields', OwnFields);
    const { game, events } = await mount('<own-fields></own-fields>');
    expect([game.history, game.sound, game.repeat]).to.eql([['first'], 'ping.mp3', 3]);
    expect([part(game, 'mute'), part(game, 'fullscreen'), game.stats]).to.eql([null, null, null]);
    expect(events.of('game-error')).to.eql([]);
  });

  it('are taken from properties that the page set before the element was defined', async () => {
    const template = document.createElement('template');
    template.innerHTML = '<color-guess></color-guess>';
    const game = Object.assign(template.content.firstChild, { sound: true });
    (await fixture('<div></div>')).append(game);
    await rendered(game);
    expect(part(game, 'mute')).not.to.equal(null);
  });
});
