// Page translators, simulated: they swap text nodes for `<font>` elements.
import { expect } from '@open-wc/testing';
import '../../../src/index.ts';
import { find, mount, part, rendered, spoken, textOf } from '../../support/element.js';
import { markup, PLAYERS, playRound, TAGS } from '../../support/players.js';

const CHANGING = '.header .readout:not(:has(.reading)), .stage, .status, .controls';

/** Its translation of a text is that text between marks. */
function font(text) {
  const outer = document.createElement('font');
  outer.appendChild(document.createElement('font')).append(`⟦${text}⟧`);
  return outer;
}

const TRANSLATORS = {
  'replaces each text': (node) => node.data.trim() && node.replaceWith(font(node.data)),
  'inserts and then removes, blanks too'(node) {
    node.before(font(node.data));
    node.remove();
  },
};

function translate(game, swap) {
  const walker = document.createTreeWalker(find(game, '.base'), NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  nodes.filter((node) => !node.parentElement.closest('font, svg, [translate=no]')).forEach(swap);
}

const wordsOf = (game) =>
  [...game.shadowRoot.querySelectorAll(CHANGING)].map(({ textContent }) =>
    textContent.replace(/[⟦⟧\s]|It took.*seconds?\./g, ''),
  );

describe('under a page translator', () => {
  for (const [way, swap] of Object.entries(TRANSLATORS)) {
    for (const tag of TAGS) {
      it(`that ${way}, ${tag} shows the words that it would without`, async () => {
        const { game: plain } = await mount(markup(tag));
        const { game } = await mount(markup(tag));
        const retranslate = () => queueMicrotask(() => translate(game, swap));
        game.addController({ hostUpdated: retranslate });
        translate(game, swap);
        const before = wordsOf(game);

        await Promise.all([plain, game].map(playRound));
        await Promise.all([plain, game].map(rendered));
        expect(wordsOf(game)).to.eql(wordsOf(plain)).and.not.eql(before);
      });
    }
  }

  it('keeps the translation of what hasn’t changed, and speaks only what has', async () => {
    const { game } = await mount(markup('color-guess'));
    translate(game, TRANSLATORS['replaces each text']);
    PLAYERS['color-guess'].move(game);
    await rendered(game);
    expect(textOf(part(game, 'heading'))).to.equal('⟦Guess the Colour⟧');
    expect(textOf(part(game, 'status'))).to.equal('Not that one. Try again!');

    translate(game, TRANSLATORS['replaces each text']);
    game.requestUpdate();
    await rendered(game);
    expect(spoken(game)).to.have.length(1);
  });

  it('carries on once the translator has put the original back', async () => {
    const { game } = await mount(markup('color-guess'));
    translate(game, TRANSLATORS['replaces each text']);
    await rendered(game);
    const score = part(game, 'score');
    score.firstElementChild.replaceWith('0');
    await playRound(game);
    await rendered(game);
    expect(textOf(score)).to.equal(`${game.state.score}`).and.not.equal('0');
  });
});

describe('an author’s list, under a page translator', () => {
  const LISTS = {
    'parrot-memory cards="4"': '<table><tr><td>dog<td>cão<tr><td>cat<td>gato</table>',
    'quick-quiz': '<table><tr><td>dog<td>cão<tr><td>cat<td>gato</table>',
    'fortune-wheel': 'Rose, Hope, Grace',
    'fortune-slots register="off"': '<span>Sun</span> <span>Moon</span> <span>Star</span>',
  };
  const WAYS = {
    'rewrites what may be translated': (node) =>
      node.parentElement.translate && (node.data = `⟦${node.data}⟧`),
    'heeds no attribute': TRANSLATORS['replaces each text'],
  };

  for (const [opening, children] of Object.entries(LISTS)) {
    for (const [way, swap] of Object.entries(WAYS)) {
      it(`that ${way}, stays as written, and <${opening}> goes on`, async () => {
        const { game } = await mount(`<${opening}>${children}`);
        const before = [game.faces, game.save().seed];
        const walker = document.createTreeWalker(game, NodeFilter.SHOW_TEXT);
        const nodes = [];
        while (walker.nextNode()) nodes.push(walker.currentNode);
        nodes.forEach(swap);
        await rendered(game);
        expect([game.faces, game.save().seed]).to.eql(before);
      });
    }
  }

  it('isn’t translated on the cards either', async () => {
    const { game } = await mount('<parrot-memory cards="4"><i>dog</i><i>cat</i></parrot-memory>');
    game.flip(0);
    await rendered(game);
    expect(find(game, '.caption').translate).to.equal(false);
  });
});
