import { expect } from '@open-wc/testing';
import '../../src/entries/define/parrot-memory.ts';
import { click, findAll, part, parts, rendered, textOf } from '../support/element.js';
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
    const game = await turned([...numbers(2), [word, word], ['a', 'b']], 'width:320px');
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
      [...numbers(14), ['refrigerator', DEFINITION]],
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

describe('a memory board', () => {
  const rowsOf = (game) =>
    cards(game).map((card) =>
      cards(game).findIndex(({ offsetTop }) => offsetTop === card.offsetTop),
    );

  it('that scrolls shows part of a row, at any height', async () => {
    const { game } = await withDeck(tableOf(numbers(30)), 'cards="all" style="width:400px"');
    for (let height = 560; height < 630; height += 10) {
      game.style.height = `${height}px`;
      await laidOut(game);
      const edge = part(game, 'board').getBoundingClientRect().bottom;
      for (const animation of game.shadowRoot.getAnimations()) animation.finish();
      const boxes = cards(game).map((card) => card.getBoundingClientRect());
      const isCut = ({ top, bottom }) => top + 24 < edge && edge < bottom - 6;
      expect(boxes.some(isCut), `${height} px`).to.equal(true);
    }
  });

  for (const pairs of [7, 30]) {
    it(`of ${pairs} pairs keeps its columns when the phone is turned, once a card is seen`, async () => {
      const { game } = await withDeck(tableOf(numbers(pairs)));
      const turnTo = async (width, height) => {
        game.style.cssText = `width:${width}px;height:${height}px`;
        await laidOut(game);
        await laidOut(game);
        return rowsOf(game);
      };
      const upright = await turnTo(360, 740);
      const sideways = await turnTo(740, 360);
      expect(sideways).not.to.eql(upright);
      game.flip(0);
      expect(await turnTo(360, 740)).to.eql(sideways);
      expect(cards(game)[1].offsetWidth).to.be.at.least(36);
    });
  }

  it('turns back a long wrong card at a press, and turns the card pressed if it was down', async () => {
    const { game } = await withDeck(
      tableOf(['a', 'b', 'c'].map((id) => [id + DEFINITION, DEFINITION + id])),
    );
    const [[a], [b], [c]] = pairsOf(game);
    const up = () => [a, b, c].filter((index) => game.state.cards[index].status === 'up');
    for (const [pressed, left] of [
      [a, []],
      [c, [c]],
    ]) {
      game.flip(a);
      await rendered(game);
      await click(cards(game)[b]);
      expect(up()).to.eql([a, b]);
      await click(cards(game)[pressed]);
      expect(up()).to.eql(left);
    }
  });
});
