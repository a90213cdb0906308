import { expect, nextFrame } from '@open-wc/testing';
import '../../../src/index.ts';
import { mount, part } from '../../support/element.js';
import { findOutOfView } from '../../support/in-view.js';
import { TAGS } from '../../support/players.js';

// The sweeps try every scene in Chromium. This tries each layout in the other engines too.
const BOXES = [
  [740, 360],
  [320, 480],
  [320, 320],
];

for (const tag of TAGS) {
  describe(`<${tag}> with a given height`, () => {
    for (const [width, height] of BOXES) {
      it(`fills ${width}×${height}, with all that is needed in view`, async () => {
        const box = `position: fixed; top: 0; left: 0; width: ${width}px; height: ${height}px`;
        const { game } = await mount(`<${tag} style="${box}"></${tag}>`);
        await nextFrame();
        await nextFrame();
        expect(part(game, 'base').offsetHeight).to.equal(height);
        expect(findOutOfView(game)).to.eql([]);
      });
    }
  });
}
