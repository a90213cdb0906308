import { expect } from '@open-wc/testing';
import '../../../src/index.ts';
import { click, find, mount } from '../../support/element.js';

const isMoving = (element) => element.getAnimations().length > 0;
const styleOf = (property) => (element) => getComputedStyle(element)[property];

/** For each game: what is pressed, what answers, and how that is seen. */
const PRESSES = {
  'blackjack-table': ['.primary', '.hands .card:nth-child(3)', styleOf('visibility')],
  'color-guess': ['[part=ball]', null, (ball) => ball.matches('.hit, .miss')],
  'cross-word': ['.grid [part=cell]', null, styleOf('backgroundColor')],
  'flash-cards': ['[part~=turn]', '.back', isMoving],
  'fortune-wheel': ['[part~=spin]', '.disc', isMoving],
  'match-up': ['button.piece', null, styleOf('color')],
  'parrot-memory': ['[part=card]', '[part=card] .back', isMoving],
  'quick-quiz': ['.choice', null, styleOf('borderTopColor')],
};
const IN_PLAY = { 'blackjack-table': 'auto-deal', 'parrot-memory': 'cards="4"' };

const inFrameAfterClick = (look) =>
  new Promise((resolve) => {
    addEventListener('click', () => requestAnimationFrame(() => resolve(look())), { once: true });
  });

describe('The first frame after a press', () => {
  for (const [tag, [pressed, answering, see]] of Object.entries(PRESSES)) {
    it(`shows the answer of <${tag}>, which the redraw then keeps`, async () => {
      const { game } = await mount(`<${tag} seed="bench" ${IN_PLAY[tag] ?? ''}></${tag}>`);
      const answer = find(game, answering ?? pressed);
      const before = see(answer);
      const firstFrame = inFrameAfterClick(() => [see(answer), game.isUpdatePending]);
      await click(find(game, pressed));
      const [first, isRedrawDue] = await firstFrame;
      expect(isRedrawDue).to.equal(true);
      expect(first).not.to.equal(before);
      expect(answer.isConnected).to.equal(true);
      if (see !== isMoving) expect(see(answer)).to.equal(first);
    });
  }
});
