import { expect } from '@open-wc/testing';
import '../../src/entries/define/parrot-memory.ts';
import { click, findAll, part, parts, textOf } from '../support/element.js';
import { cards, eventually, laidOut, pairsOf, tableOf, withDeck } from './parrot-memory-support.js';

const DEFINITION =
  'A machine that keeps food cold, so that it stays fresh for several days or longer';
const numbers = (count) => Array.from({ length: count }, (_, index) => [`${index} + 1`, index + 1]);

/** Deals a board, and turns all but its last card, so that the review doesn't cover it. */
async function turned(pairs, style) {
  const { game } = await withDeck(tableOf(pairs), `cards="all" style="${style}"`);
  for (const index of pairsOf(game).flat().slice(0, -1)) game.flip(index);
  await laidOut(game);
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
  return game;
}

/** The pieces of some text, between its spaces and soft hyphens, that don't stay on one line. */
function cutPieces(element) {
  const node = [...element.childNodes].find(({ nodeType }) => nodeType === Node.TEXT_NODE);
  return [...node.data.matchAll(/[^\s\u00ad]+/g)].flatMap(({ 0: piece, index }) => {
    const range = new Range();
    // A range from the very start would take in the hyphen at the end of the line before.
    range.setStart(node, index + 1);
    range.setEnd(node, index + piece.length);
    const lines = [...range.getClientRects()]
      .filter(({ width }) => width)
      .map(({ top }) => Math.round(top));
    return new Set(lines).size > 1 ? [piece] : [];
  });
}

function expectLegible(game, count) {
  const texts = findAll(game, '.cards .caption > *');
  expect(texts).to.have.length(count);
  for (const text of texts) {
    const { clientWidth, clientHeight } = text.parentElement;
    expect(parseFloat(getComputedStyle(text).fontSize), text.textContent).to.be.at.least(12);
    expect(text.scrollWidth, text.textContent).to.be.at.most(clientWidth + 1);
    expect(text.scrollHeight, text.textContent).to.be.at.most(clientHeight + 3);
    // The browser's own hyphens aren't in the text.
    const isByBrowser =
      text.parentElement.matches('.hyphenated') && !text.textContent.includes('\u00ad');
    if (!isByBrowser) expect(cutPieces(text)).to.eql([]);
  }
}

describe('words on memory cards', () => {
  for (const width of [280, 375, 1000]) {
    it(`are whole and at least 12 px, with 24 cards at ${width} px`, async () => {
      const words = [
        ['Taschenrechner', 'calculator'],
        ['refrigerator', DEFINITION],
        ...numbers(10),
      ];
      const game = await turned(words, `width:${width}px`);
      expectLegible(game, 23);
      expect(findAll(game, '.hyphenated, .clipped')).to.have.length(0);
    });
  }

  it('are hyphenated where no card is wide enough, with no dictionary for the language', async () => {
    const word = '<span lang="zxx">lentokonesuihkuturbiinimoottoriapumekaanikko</span>';
    const game = await turned([[word, word], ...numbers(3)], 'width:320px');
    expectLegible(game, 7);
    expect(textOf(findAll(game, '.hyphenated')[0])).to.include('\u00adko');
  });

  it('are shown whole, enlarged, if they are too long for any card', async () => {
    const long = Array(6).fill(DEFINITION).join('. ');
    const { game } = await withDeck(`<i>${long}</i><i>a</i>`, 'cards="all" style="width:360px"');
    for (const index of pairsOf(game).flat()) {
      game.flip(index);
      if (game.state.cards[index].face === long) break;
    }
    await laidOut(game);
    const words = part(game, 'enlarged').querySelector('.caption > *');
    expect(textOf(words)).to.equal(long);
    expect(words.scrollHeight).to.be.at.most(words.parentElement.clientHeight + 3);
    expect(parseFloat(getComputedStyle(words).fontSize)).to.be.at.least(12);
    await click(part(game, 'enlarged'));
    expect(parts(game, 'enlarged')).to.have.length(0);
  });

  it('scroll inside a given height, where the last card can be reached', async () => {
    const game = await turned(
      [['refrigerator', DEFINITION], ...numbers(14)],
      'width:360px;height:480px',
    );
    expect([game.offsetHeight, game.scrollHeight]).to.eql([480, 480]);
    expectLegible(game, 29);
    cards(game).at(-1).focus();
    const bottomOf = (element) => element.getBoundingClientRect().bottom;
    await eventually(() => part(game, 'board').scrollTop > 0);
    expect(bottomOf(cards(game).at(-1))).to.be.at.most(bottomOf(part(game, 'board')));
  });
});
