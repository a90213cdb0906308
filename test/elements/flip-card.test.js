import { expect, waitUntil } from '@open-wc/testing';
import '../../src/entries/define/fl-flip-card.ts';
import { find, mount, rendered } from '../support/element.js';

const card = (attributes = '') =>
  mount(`<fl-flip-card style="width:120px;height:160px" ${attributes}>
    <a slot="front" href="#front">Front</a><a slot="back" href="#back">Back</a>
  </fl-flip-card>`);

function sideInView(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return document.elementFromPoint(left + width / 2, top + height / 2).slot;
}

describe('<fl-flip-card>', () => {
  it('shows its back, or with flipped its front', async () => {
    expect(sideInView((await card()).game)).to.equal('back');
    expect(sideInView((await card('flipped')).game)).to.equal('front');
    expect(sideInView((await card('flipped="false"')).game)).to.equal('back');
  });

  it('gives both sides its whole size', async () => {
    const { game } = await card();
    for (const side of game.children) {
      expect([side.offsetWidth, side.offsetHeight]).to.eql([120, 160]);
    }
  });

  it('turns about its vertical axis', async () => {
    const { game } = await card();
    let turns = 0;
    game.shadowRoot.addEventListener('transitionend', () => turns++);
    const facing = (side) => new DOMMatrix(getComputedStyle(find(game, side)).transform).m11;
    expect([facing('.front'), facing('.back')]).to.eql([-1, 1]);
    game.flipped = true;
    await waitUntil(() => turns === 2, 'both sides turn', { timeout: 10_000 });
    expect([facing('.front'), facing('.back')]).to.eql([1, -1]);
  });

  it('keeps the side that faces away from the keyboard and from screen readers', async () => {
    const { game } = await card();
    const [front] = game.children;
    front.focus();
    expect(document.activeElement === front).to.equal(false);
    expect(find(game, '.front').getAttribute('aria-hidden')).to.equal('true');

    game.flipped = true;
    await rendered(game);
    front.focus();
    expect(document.activeElement === front).to.equal(true);
    expect(find(game, '.back').getAttribute('aria-hidden')).to.equal('true');
  });
});
