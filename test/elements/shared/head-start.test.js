import { expect, waitUntil } from '@open-wc/testing';
import '../../../src/index.ts';
import { click, find, mount, parts, rendered } from '../../support/element.js';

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

  it('clears the table for a deal, whose cards then show', async () => {
    const { game } = await mount('<blackjack-table seed="bench"></blackjack-table>');
    const opacity = () => styleOf('opacity')(find(game, '.seat'));
    const firstFrame = inFrameAfterClick(opacity);
    await click(find(game, '.primary'));
    expect([await firstFrame, opacity()]).to.eql(['0', '1']);
    expect(find(game, '[part=hand]')).not.to.equal(null);
  });

  it('leaves the tab stop on the card that was pressed, even if that made no move', async () => {
    const { game } = await mount('<parrot-memory seed="bench" cards="4"></parrot-memory>');
    game.flip(2);
    await rendered(game);
    const cards = parts(game, 'card');
    await click(cards[2]);
    await waitUntil(() => cards[2].tabIndex === 0, 'the stop has not moved', { timeout: 20_000 });
    expect(cards.map((card) => card.tabIndex)).to.eql([-1, -1, 0, -1]);
  });
});
