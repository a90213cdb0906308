import { expect } from '@open-wc/testing';
import '../../src/entries/define/parrot-memory.ts';
import { inkOn } from '../../src/design/ink.ts';
import { mount, part, rendered } from '../support/element.js';

const isLight = (element) => inkOn(getComputedStyle(element).color) === '#000';

describe('a background that is set without its text’s colour', () => {
  for (const [surface, needsLightText] of [
    ['#0f3040', true],
    ['#ffe9a8', false],
    ['transparent', false],
  ]) {
    it(`gets text that can be read on ${surface}`, async () => {
      const { game } = await mount(
        `<parrot-memory cards="4" style="--fl-surface:${surface};--fl-memory-card:${surface}">
          <i>a</i><i>b</i>
        </parrot-memory>`,
      );
      game.flip(0);
      await rendered(game);
      expect(isLight(part(game, 'heading'))).to.equal(needsLightText);
      expect(isLight(part(game, 'card-face'))).to.equal(needsLightText);
    });
  }
});
