import { expect } from '@open-wc/testing';
import '../../src/entries/define/color-guess.ts';
import '../../src/entries/define/fortune-wheel.ts';
import { buttonNamed, click, mount, part, rendered, timeToRead } from '../support/element.js';
import { markup, playRound } from '../support/players.js';

async function finished(tag, attributes, around = (game) => game) {
  const { game } = await mount(around(markup(tag, `rounds="1" ${attributes}`)), tag);
  await playRound(game);
  await rendered(game);
  return game;
}

describe('a finished game', () => {
  for (const [tag, attributes, isOffered] of [
    ['color-guess', '', true],
    ['color-guess', 'restartable="off"', false],
    ['color-guess', 'seed="daily"', false],
    ['color-guess', 'seed="daily" restartable', true],
    ['fortune-wheel', '', false],
    ['fortune-wheel', 'restartable', true],
  ]) {
    it(`of <${tag} ${attributes}> offers ${isOffered ? 'a' : 'no'} new one`, async () => {
      expect(part(await finished(tag, attributes), 'restart') !== null).to.equal(isOffered);
    });
  }

  it('asks before it takes a result out of a form', async () => {
    const game = await finished('color-guess', 'name="result"', (tag) => `<form>${tag}</form>`);
    await click(part(game, 'restart'));
    expect(game.state.finished).to.equal(true);
    await timeToRead();
    await click(buttonNamed(game, 'Yes'));
    expect([game.state.finished, game.value]).to.eql([false, '']);
  });
});
