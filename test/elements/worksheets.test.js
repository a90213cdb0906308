import { expect, fixture } from '@open-wc/testing';
import { render } from 'lit';
import { makeQr } from '../../src/publish/outputs/paper/qr.ts';
import { paperStyles } from '../../src/publish/outputs/paper/styles.ts';
import { KINDS, makeWorksheet } from '../../src/publish/outputs/paper/worksheet.ts';
import { textOf } from '../support/element.js';

const pairsOf = (text) => Object.fromEntries(text.split(',').map((pair) => pair.split('=')));
const FRENCH = pairsOf(
  'window=fenêtre,key=clé,stairs=escalier,garden=jardin,kitchen=cuisine,ceiling=plafond,door=porte,roof=toit,bedroom=chambre,wall=mur,floor=plancher,attic=grenier,cellar=cave,chair=chaise',
);
const ARABIC = pairsOf('book=كتاب,school=مدرسة,teacher=معلم,pen=قلم,library=مكتبة');
const itemsOf = (pairs) =>
  Object.entries(pairs).map((pair) => ({ prompt: { text: pair[0] }, answer: { text: pair[1] } }));
const all = (root, selector) => [...root.querySelectorAll(selector)];
const texts = (root, selector) => all(root, selector).map(textOf);

async function print(options, items = itemsOf(FRENCH)) {
  const setup = { id: 'a', game: 'quick-quiz', lang: 'en', attributes: {}, items, look: {} };
  const { pages, leftOut } = makeWorksheet(setup, { direction: 'forward', ...options });
  const root = (
    await fixture('<div style="width: 800px; container-type: inline-size"></div>')
  ).attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [paperStyles.styleSheet];
  render(pages, root);
  return { pages: all(root, 'article'), leftOut: leftOut.map(({ prompt }) => prompt.text) };
}

function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

describe('a worksheet', () => {
  it('to match has a key that is right for each version, and no answer beside its prompt', async () => {
    const [a, b, ...keys] = (await print({ kind: 'matching', hasVersions: true })).pages;
    [a, b].forEach((sheet, version) => {
      const letters = texts(keys[version], 'th');
      expect(letters).to.have.length(14);
      all(sheet, 'li').forEach((row, index) => {
        const [prompt, beside] = texts(row, '.side');
        const named = all(row.parentElement, '.letter').find(
          (each) => textOf(each) === letters[index],
        );
        expect(textOf(named.nextElementSibling)).to.equal(FRENCH[prompt]);
        expect(beside).not.to.equal(FRENCH[prompt]);
      });
    });
  });

  it('of choices has a key that is right', async () => {
    const [sheet, key] = (await print({ kind: 'choice' })).pages;
    const chosen = all(sheet, '.choice > li').map((row, index) => {
      const [prompt, ...options] = texts(row, '.side');
      return [prompt, options['ABCD'.indexOf(texts(key, 'th')[index])]];
    });
    expect(Object.fromEntries(chosen)).to.eql(FRENCH);
  });

  it('has each question in another place in version B, and the same order when printed again', async () => {
    const orders = async (hasVersions) =>
      (await print({ kind: 'written', hasVersions })).pages.map((page) => texts(page, '.side'));
    const [a, b] = await orders(true);
    expect(b).to.have.members(a);
    expect(a.filter((prompt, place) => prompt === b[place])).to.eql([]);
    expect((await orders(false))[0]).to.eql(a);
  });

  it('of cards has each answer behind its prompt', async () => {
    const [fronts, backs] = (await print({ kind: 'cards' })).pages.map((page) => {
      const [x, y] = [middleOf(page)[0], page.getBoundingClientRect().y];
      return new Map(
        all(page, '.card').map((card) => [
          textOf(card),
          [middleOf(card)[0] - x, middleOf(card)[1] - y],
        ]),
      );
    });
    for (const [prompt, answer] of Object.entries(FRENCH)) {
      expect(backs.get(answer)[0]).to.be.closeTo(-fronts.get(prompt)[0], 1);
      expect(backs.get(answer)[1]).to.be.closeTo(fronts.get(prompt)[1], 1);
    }
  });

  it('with an Arabic crossword runs from right to left, and has letters only in its key', async () => {
    const [sheet, key] = (await print({ kind: 'crossword' }, itemsOf(ARABIC))).pages;
    expect(all(sheet, 'text:not(.start)')).to.eql([]);
    const leftward = all(key, 'text:not(.start)')
      .sort(
        (one, other) =>
          one.getAttribute('y') - other.getAttribute('y') ||
          other.getAttribute('x') - one.getAttribute('x'),
      )
      .map(textOf)
      .join('');
    const across = texts(key, '.clues > :first-child .side');
    expect(across.length).to.be.above(0);
    for (const word of across) expect(leftward).to.contain(word);
  });

  for (const kind of KINDS) {
    it(`of the kind ${kind} names a row that can’t be printed`, async () => {
      const sound = {
        prompt: { text: 'hello' },
        answer: { audio: 'https://example.com/hello.mp3' },
      };
      expect((await print({ kind }, [...itemsOf(FRENCH), sound])).leftOut).to.eql(['hello']);
    });
  }

  it('has no QR code for a link that is too long to scan', () => {
    expect(makeQr('a'.repeat(1000)).side).to.be.below(12);
    expect(makeQr('a'.repeat(1200))).to.equal(undefined);
  });
});
