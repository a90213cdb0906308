import { expect } from '@open-wc/testing';
import '../../src/entries/define/fl-playing-card.ts';
import { find, findAll, mount, rendered } from '../support/element.js';

const card = async (attributes) =>
  (await mount(`<fl-playing-card ${attributes}></fl-playing-card>`)).game;
const nameOf = (element) => find(element, '[role="img"]').getAttribute('aria-label');

describe('<fl-playing-card>', () => {
  it('is named in the language of the page, however the card is typed', async () => {
    expect(nameOf(await card('card="QS"'))).to.equal('queen of spades');
    expect(nameOf(await card('card=" 10♥ " lang="pt"'))).to.equal('10 de copas');
    expect(nameOf(await card('card="t♢"'))).to.equal('10 of diamonds');
  });

  it('has as many pips as its number, and an index at each end', async () => {
    for (let number = 2; number <= 10; number++) {
      const element = await card(`card="${number}D"`);
      expect(findAll(element, '.front text').map((text) => text.textContent)).to.eql([
        `${number}`,
        `${number}`,
      ]);
      expect(findAll(element, '.front path')).to.have.length(number + 2);
    }
  });

  it('keeps its name while face down, and its size when turned', async () => {
    const element = await card('card="KC" face-down style="width: 100px"');
    expect([nameOf(element), element.offsetHeight]).to.eql(['a card face down', 140]);
    element.faceDown = false;
    await rendered(element);
    expect([nameOf(element), element.offsetHeight]).to.eql(['king of clubs', 140]);
  });

  it('shows its back for a card that does not exist', async () => {
    const element = await card('card="11X"');
    expect([element.card, nameOf(element)]).to.eql([null, 'a card face down']);
  });
});
