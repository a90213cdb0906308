import { expect, fixture } from '@open-wc/testing';
import '../../../src/entries/define/color-guess.ts';
import { part, rendered } from '../../support/element.js';

describe('settings', () => {
  it('are taken from properties that the page set before the element was defined', async () => {
    const template = document.createElement('template');
    template.innerHTML = '<color-guess></color-guess>';
    const game = Object.assign(template.content.firstChild, { sound: true });
    (await fixture('<div></div>')).append(game);
    await rendered(game);
    expect(part(game, 'mute')).not.to.equal(null);
  });
});
