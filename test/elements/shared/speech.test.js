// What a game gives its live region. test/screen-reader checks what a real reader makes of it.
import { expect } from '@open-wc/testing';
import '../../../src/index.ts';
import {
  buttonNamed,
  find,
  findAll,
  mount,
  press,
  rendered,
  spoken,
  textOf,
} from '../../support/element.js';
import { markup, PLAYERS, playRound, TAGS, until } from '../../support/players.js';

describe('speech', () => {
  for (const tag of TAGS) {
    it(`${tag} is silent until it is played, and then has one voice`, async () => {
      const { game } = await mount(markup(tag, 'lang="pt-BR"'));
      game.lang = 'en';
      game.restart();
      await rendered(game);
      expect(spoken(game)).to.eql([]);

      await playRound(game);
      await until(() => spoken(game).length > 0);
      const live = findAll(game, '[aria-live], [role=status], [role=alert]').filter(
        (each) => !each.matches('dialog *'),
      );
      expect(live.map(({ id }) => id)).to.eql(['live-region']);
    });
  }

  it('says nothing for an update that changes no words', async () => {
    const { game } = await mount(markup('color-guess'));
    PLAYERS['color-guess'].move(game);
    await rendered(game);
    game.requestUpdate();
    await rendered(game);
    expect(spoken(game)).to.have.length(1);
  });

  it('tells the last move together with the ending, which takes the focus', async () => {
    const { game } = await mount(markup('color-guess', 'rounds="2"'));
    await playRound(game);
    await until(() => game.next());
    await rendered(game);
    const { colors, target } = game.state;
    game.guess(colors.findIndex((color) => `${color}` === `${target}`));
    await until(() => find(game, '#ending-headline'));
    const headline = textOf(find(game, '#ending-headline'));
    await until(() => spoken(game).at(-1).includes(headline));
    expect(spoken(game).at(-1)).to.contain(`That’s it! ${headline}`);
  });

  it('speaks after focus has moved, which would cut a reader short', async () => {
    const { game } = await mount('<parrot-memory seed="table"></parrot-memory>');
    const atFocus = [];
    buttonNamed(game, '4').focus();
    game.shadowRoot.addEventListener('focusin', () =>
      queueMicrotask(() => atFocus.push(spoken(game))),
    );
    await press('Enter');
    await until(() => spoken(game).length > 0);
    expect([atFocus, spoken(game)]).to.eql([[[]], ['Turn a card over.']]);
  });
});
