import { expect } from '@open-wc/testing';
import '../../src/entries/define/parrot-memory.ts';
import '../../src/locales/de.ts';
import { find, findAll, part, rendered, textOf } from '../support/element.js';
import { cards, eventually, laidOut, pairsOf, solve, withDeck } from './parrot-memory-support.js';

const words = (count) => Array.from({ length: count }, (_, index) => `<b>${index}</b>`).join('');
const picture = (width, height) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`,
  )}`;
const BROKEN = 'data:text/plain,broken';

async function solved(children) {
  const mounted = await withDeck(children);
  solve(mounted.game);
  await rendered(mounted.game);
  return mounted;
}

describe("<parrot-memory> with an author's deck", () => {
  it('reads text, pictures, pairs, languages and sounds from its children', async () => {
    const { game } = await withDeck(`
      <img src="${picture(4, 3)}" alt="Toucan">
      <span data-pair="dog">dog</span>
      <span data-pair="dog" lang="pt" data-audio="cao.mp3">cachorro</span>
      <span data-id="answer">56</span>`);
    expect(game.faces).to.eql([
      { id: 'Toucan', image: picture(4, 3), alt: 'Toucan' },
      { id: 'dog', text: 'dog', pair: 'dog' },
      { id: 'dog', text: 'cachorro', pair: 'dog', audio: 'cao.mp3', lang: 'pt' },
      { id: 'answer', text: '56' },
    ]);
    expect(game.state.cards).to.have.length(6);
  });

  it("looks through an editor's debris", async () => {
    const { game, events } = await withDeck(`
      <p><span>one</span><br><span>two</span>&nbsp;</p><p>&nbsp;</p><br><span></span>
      <p>three <b>words</b> here</p><p><span slot="back">★</span></p>`);
    expect(game.faces.map(({ text }) => text)).to.eql(['one', 'two', 'three words here']);
    expect(cards(game).map(textOf)).to.eql(Array(6).fill('★'));
    expect(events.of('game-error')).to.eql([]);
  });

  it('names the third child of a pair, and can’t be played', async () => {
    const pair = ['dog', 'cão', 'Hund'].map((text) => `<i data-pair="dog">${text}</i>`).join('');
    const { game, events } = await withDeck(`<i>cat</i>${pair}`);
    expect(events.of('game-error').map(({ code }) => code)).to.eql(['content']);
    expect(events.of('game-error')[0].message).to.include('“Hund”');
    expect([game.state.phase, game.flip(0), part(game, 'card')]).to.eql(['refused', false, null]);
    expect(textOf(part(game, 'refusal'))).to.match(/^This game can’t be played yet.*“Hund”/);
    game.lang = 'de';
    await rendered(game);
    expect(textOf(part(game, 'refusal'))).to.contain('Das Paar „dog“ hat schon zwei Karten.');
  });

  it('goes on when a script swaps its emoji for pictures, and shows those', async () => {
    for (const attributes of ['class="emoji"', '']) {
      const { game } = await withDeck('<span>🐶</span><span>🐱</span>');
      game.flip(0);
      const { cards: before } = game.state;
      for (const child of game.children) {
        child.innerHTML = `<img ${attributes} alt="${child.textContent}" src="${picture(2, 2)}#${child.textContent}">`;
      }
      expect(game.state).to.deep.include({ moves: 1, cards: before });
      await rendered(game);
      expect(find(game, '.front img').alt).to.equal(before[0].face);
    }
  });

  it('loads a record that was made before faces kept their emphasis', async () => {
    const { game } = await withDeck('<span><b>der</b> Hund</span><span>Katze</span>');
    const faces = ['der Hund', 'Katze'].map((text) => ({ id: text, text }));
    const options = { faces, cards: 'all' };
    const moves = [{ type: 'flip', index: 0 }];
    expect(game.load({ format: 1, game: 'parrot-memory', seed: 'deck', options, moves })).to.equal(
      true,
    );
    expect(game.state.moves).to.equal(1);
  });

  it('draws an SVG with the shapes and the colours that the page lends it', async () => {
    const { game } = await solved(`
      <style>.lent { fill: rgb(200, 0, 0) }</style>
      <svg hidden><symbol id="box" viewBox="0 0 4 4"><rect width="4" height="4"/></symbol></svg>
      <svg class="lent" aria-label="Box"><use href="#box"/></svg><b>cat</b>`);
    const image = find(game, '.face img');
    await image.decode();
    const pen = new OffscreenCanvas(8, 8).getContext('2d');
    pen.drawImage(image, 0, 0, 8, 8);
    expect([...pen.getImageData(4, 4, 1, 1).data]).to.eql([200, 0, 0, 255]);
  });

  it('names a card that is only a sound without giving its pair away', async () => {
    const { game } = await withDeck(
      '<i data-pair="a" data-audio="data:,"></i><i data-pair="a">a</i><i>b</i>',
    );
    solve(game);
    await rendered(game);
    expect(
      cards(game)
        .map((card) => card.getAttribute('aria-label'))
        .join(),
    ).to.include(', a sound, matched');
  });

  it('deals anew when the deck changes, but not when it is set to the same', async () => {
    const { game } = await withDeck(words(2));
    game.insertAdjacentHTML('beforeend', '<b>2</b>');
    expect(game.state.cards).to.have.length(6);
    game.flip(0);
    game.faces = ['0', '1', '2'];
    expect(game.state.moves).to.equal(1);
  });

  it('shows markup in a face as text', async () => {
    const { game } = await withDeck('');
    game.faces = ['<u>one</u>', 'two'];
    solve(game);
    await rendered(game);
    expect(cards(game).map(textOf)).to.include('<u>one</u>');
  });

  it('offers a handful of counts, up to the whole deck', async () => {
    for (const pairs of [2, 5, 8, 12, 19, 50, 60]) {
      const { game } = await withDeck(words(pairs), '');
      const offered = findAll(game, '[part=prompt] button').map((each) => Number(textOf(each)));
      expect(offered.length).to.be.within(1, 6);
      expect(offered.at(-1)).to.equal(Math.min(2 * pairs, 100));
    }
  });

  it('fits long words, emoji and any shape of picture on a card', async () => {
    const { game } = await solved(`
      <b>Donaudampfschifffahrtsgesellschaftskapitän</b><b>WWWWWW</b><b>🦋</b><b>日本語の単語</b>
      <b>The quick brown fox jumps over the lazy dog</b>
      <img alt="wide" src="${picture(900, 30)}">
      <figure><img alt="" src="${picture(30, 900)}">A tall tower</figure>`);
    for (const width of [280, 1200]) {
      game.style.width = `${width}px`;
      await laidOut(game);
      for (const content of findAll(game, '.face img, .caption > *')) {
        const box = content.parentElement;
        expect(content.offsetWidth, content.outerHTML).to.be.within(12, box.offsetWidth + 1);
        expect(content.offsetHeight, content.outerHTML).to.be.within(8, box.offsetHeight + 1);
        expect(box.offsetHeight).to.be.below(cards(game)[0].offsetHeight);
      }
    }
  });

  it('keeps a hundred cards large enough to tap on a phone', async () => {
    const { game } = await withDeck(words(50), 'cards="all" style="width:320px"');
    expect(cards(game)).to.have.length(100);
    expect(Math.min(...cards(game).map((card) => card.offsetWidth))).to.be.at.least(56);
    expect(game.scrollWidth).to.equal(320);
  });

  it('falls back to the text of a picture that fails, and says so once', async () => {
    const { game, events } = await solved(`<img src="${BROKEN}" alt="Toucan"><b>cat</b>`);
    await eventually(() => events.of('game-error').length);
    await rendered(game);
    expect(cards(game).filter((card) => textOf(card) === 'Toucan')).to.have.length(2);
    expect(findAll(game, 'img')).to.have.length(0);
    expect(events.of('game-error').map(({ code }) => code)).to.eql(['content']);
    expect(events.of('game-error')[0].message).to.include(BROKEN);
  });

  it('plays a sound when its card turns, and says once that one failed', async () => {
    const { play } = HTMLMediaElement.prototype;
    const played = [];
    HTMLMediaElement.prototype.play = async function () {
      played.push(this);
    };
    try {
      const { game, events } = await withDeck(`<b data-audio="${BROKEN}">dog</b><b>cat</b>`);
      expect(played).to.have.length(0);
      for (const index of pairsOf(game).flat()) game.flip(index);
      expect(played.map(({ src }) => src)).to.eql([BROKEN, BROKEN]);
      for (const audio of played) audio.dispatchEvent(new Event('error'));
      expect(events.of('game-error').map(({ code }) => code)).to.eql(['content']);
    } finally {
      HTMLMediaElement.prototype.play = play;
    }
  });

  it("puts the author's back on every card, and follows changes to it", async () => {
    const { game } = await withDeck(`<img slot="back" src="${picture(3, 4)}">`, 'cards="4"');
    expect(findAll(game, '.back img').map(({ src }) => src)).to.eql(Array(4).fill(picture(3, 4)));
    game.flip(0);
    game.innerHTML = '<b slot="back">?</b>';
    await eventually(() => textOf(find(game, '.back')) === '?');
    expect(game.state.moves).to.equal(1);
  });
});
