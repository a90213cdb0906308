// Whatever is written among the children or in a record, only the fixed list reaches a card.
import { expect } from '@open-wc/testing';
import '../../src/entries/define/parrot-memory.ts';
import { readOptions } from '../../src/engine/options.ts';
import { Random } from '../../src/engine/random.ts';
import { memoryRules } from '../../src/games/parrot-memory/rules.ts';
import { dressGame } from '../../src/publish/create-game.ts';
import { unpackLink } from '../../src/publish/link.ts';
import { findAll, rendered } from '../support/element.js';
import { forgeFragment } from '../support/forge-link.js';
import { solve, withDeck } from './parrot-memory-support.js';

const LISTED = 'b i em strong sub sup br ruby rt math mi mn mo mtext mrow mfrac msqrt msup'.split(
  ' ',
);
const UNLISTED = `a u font button input form details marquee object noscript template textarea xmp
  foreignObject annotation-xml maction mglyph semantics x-y`.split(/\s+/);
const ATTRIBUTES = {
  onclick: 'window.hasRun=1',
  href: 'javascript:window.hasRun=1',
  style: 'position:fixed',
  id: 'question',
  class: 'card',
  mathvariant: 'bold',
};
const TEXTS = ['x', '2', '<u onclick=window.hasRun=1>', '</span>', '&lt;', '${x}'];

const pick = (random, items) => random.shuffle(items)[0];

function randomMarkup(random, tags, depth = 3) {
  return Array.from({ length: pick(random, [1, 2]) }, () => {
    if (depth === 0 || pick(random, [0, 1, 1, 1]) === 0) return pick(random, TEXTS);
    const attributes = random
      .shuffle(Object.entries(ATTRIBUTES))
      .slice(0, pick(random, [0, 0, 0, 0, 0, 1, 3]));
    const children = randomMarkup(random, tags, depth - 1);
    return { tag: pick(random, tags), attributes: Object.fromEntries(attributes), children };
  });
}

const toHtml = (markup) =>
  markup
    .map((node) => {
      if (typeof node === 'string') return node.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      const attributes = Object.entries(node.attributes).map(
        ([name, value]) => ` ${name}="${value}"`,
      );
      return `<${node.tag}${attributes.join('')}>${toHtml(node.children)}</${node.tag}>`;
    })
    .join('');

function checkJson({ markup, children = markup ?? [] }) {
  for (const node of children.filter((each) => typeof each !== 'string')) {
    expect(LISTED).to.include(node.tag);
    expect(['mathvariant']).to.include.members(Object.keys(node.attributes ?? {}));
    checkJson(node);
  }
}

/** Shows the whole board, checks what is on its cards, and gives the number of elements there. */
async function checkCards(game) {
  solve(game);
  await rendered(game);
  const elements = findAll(game, '.caption > * > span *');
  for (const element of elements) {
    expect(LISTED).to.include(element.localName);
    expect(['mathvariant', 'displaystyle']).to.include.members(element.getAttributeNames());
  }
  return elements.length;
}

describe('markup on a face', () => {
  for (const seed of ['one', 'two', 'three', 'four']) {
    it(`is only of the fixed list, from random children (${seed})`, async () => {
      const random = Random.fromSeed(seed);
      const { game } = await withDeck('');
      const children = Array.from({ length: 60 }, (_, index) => {
        const innerHTML = `${index} ${toHtml(randomMarkup(random, [...LISTED, ...UNLISTED]))}`;
        return Object.assign(document.createElement('span'), { innerHTML });
      });
      game.cards = 12;
      game.append(...children);
      expect(game.faces).to.have.length(60);
      game.faces.forEach(checkJson);
      expect(await checkCards(game)).to.be.above(0);
    });
  }

  it('is only of the fixed list, or else refused, from a script', () => {
    const random = Random.fromSeed('script');
    const outcomes = { taken: 0, refused: 0 };
    for (let deck = 0; deck < 500; deck++) {
      const markup = randomMarkup(random, [...LISTED, pick(random, UNLISTED), 'script'], 2);
      const { faces } = readOptions(memoryRules.options, {
        faces: [{ text: 'a', markup }, 'b'],
      }).values;
      faces?.forEach(checkJson);
      outcomes[faces ? 'taken' : 'refused']++;
    }
    expect(Math.min(outcomes.taken, outcomes.refused)).to.be.above(100);
  });

  it('is only of the fixed list, or else refused, from a link', async () => {
    const random = Random.fromSeed('link');
    const taken = [];
    for (let link = 0; link < 150; link++) {
      const markup = randomMarkup(random, [...LISTED, pick(random, UNLISTED), 'script'], 2);
      const faces = [{ text: `${link}`, markup }, { text: 'b' }];
      await unpackLink(await forgeFragment({ game: 'parrot-memory', faces })).then(
        (setup) => taken.push(setup.items[0].prompt),
        (error) => expect(error.params).to.eql({ field: 'faces.0.markup' }),
      );
    }
    expect(taken.length).to.be.within(30, 120);
    taken.forEach(checkJson);
    const { game } = await withDeck('');
    dressGame(game, {
      lang: 'en',
      attributes: { cards: '12' },
      items: taken.map((prompt) => ({ prompt })),
      look: {},
    });
    expect(await checkCards(game)).to.be.above(0);
  });

  it('is never taken from a record', async () => {
    const { game } = await withDeck('<i>a</i><i>b</i>');
    for (const [tag, isLoaded] of [
      ['script', false],
      ['b', true],
    ]) {
      const record = game.save();
      record.options.faces[0].markup = [{ tag, children: ['forged'] }];
      expect(game.load(record)).to.equal(isLoaded);
    }
    expect(await checkCards(game)).to.equal(0);
  });
});
