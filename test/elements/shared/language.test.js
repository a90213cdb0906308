import { expect, fixture, nextFrame } from '@open-wc/testing';
import { registerLocale } from '../../../src/index.ts';
import { replay } from '../../../src/rules.ts';
import { mount, part, rendered, textOf } from '../../support/element.js';
import { markup, PLAYERS, timeless } from '../../support/players.js';

const languageOf = (game) => part(game, 'base').lang;

for (const [tag, player] of Object.entries(PLAYERS)) {
  describe(`the language of <${tag}>`, () => {
    it('is Portuguese or English for whatever a page may write, in games side by side', async () => {
      const expected = {
        pt: 'pt-BR',
        PT_br: 'pt-BR',
        'pt-PT': 'pt-BR',
        auto: 'en',
        nl_NL: 'en',
        '%%': 'en',
        '': 'en',
      };
      const { container } = await mount(
        Object.keys(expected)
          .map((lang) => markup(tag, `lang="${lang}"`))
          .join(''),
      );
      const games = [...container.children];
      await Promise.all(games.map(rendered));
      expect(games.map(languageOf)).to.eql(Object.values(expected));
      expect(new Set(games.map((game) => textOf(part(game, 'status')))).size).to.equal(2);
    });

    it('follows the nearest lang across shadow roots, live, and keeps the game', async () => {
      const outer = await fixture('<div lang="pt"><div></div></div>');
      const root = outer.firstChild.attachShadow({ mode: 'open' });
      root.innerHTML = `<section>${markup(tag)}</section>`;
      const game = root.querySelector(tag);
      player.move(game);
      // A move that is still being shown may end meanwhile.
      const settled = () => timeless(replay(game.save()));
      const state = settled();
      await rendered(game);
      expect(languageOf(game)).to.equal('pt-BR');
      outer.lang = 'en-GB';
      await nextFrame();
      expect(languageOf(game)).to.equal('en');
      root.firstChild.lang = 'pt-BR';
      await nextFrame();
      expect(languageOf(game)).to.equal('pt-BR');
      expect(settled()).to.eql(state);
    });
  });
}

describe('a language that an author registers', () => {
  it('reaches a game already on the page, with English for what it lacks', async () => {
    const { game } = await mount('<color-guess lang="eo"></color-guess>');
    registerLocale('eo', { 'color-guess': { title: 'Divenu' } });
    await rendered(game);
    expect([textOf(part(game, 'heading')), textOf(part(game, 'status'))]).to.eql([
      'Divenu',
      'Pick a colour Red, green and blue light each run from 0 (none) to 255 (full).',
    ]);
  });

  it('has its own plurals, and its own direction whatever the page has', async () => {
    registerLocale('he', {
      shared: { roundsWon: { one: 'one', two: 'dual {count}', other: 'many' } },
    });
    const { game } = await mount('<color-guess lang="he" dir="ltr" rounds="2"></color-guess>');
    game.next();
    game.next();
    expect(game.summary).to.include('dual 2');
    expect(part(game, 'base').dir).to.equal('rtl');
  });

  it('needs a real language tag', () => {
    expect(() => registerLocale('not a tag', {})).to.throw(
      RangeError,
      '"not a tag" is not a language tag',
    );
  });
});
