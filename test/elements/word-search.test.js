import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import '../../src/index.ts';
import { click, find, mount, part, parts, press, rendered, textOf } from '../support/element.js';
import { lineOf } from '../support/players/word-search.js';

async function start(words, attributes = '') {
  const rows = words.map((word, at) => `<tr><td>${at}</td><td>${word}</td></tr>`).join('');
  const { game } = await mount(
    `<word-search seed="page" ${attributes}><table>${rows}</table></word-search>`,
  );
  const ends = (word) =>
    lineOf(game.state, word).map((cell) => find(game, `#cell-${cell.join('-')}`));
  return { game, ends, status: () => textOf(part(game, 'status')) };
}

async function drag(from, to) {
  const pointAt = (cell, slip) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return [x + width * slip, y + height * slip].map(Math.round);
  };
  await sendMouse({ type: 'move', position: pointAt(from, 0.5) });
  await sendMouse({ type: 'down' });
  await sendMouse({ type: 'move', position: pointAt(to, 0.8) });
  await sendMouse({ type: 'up' });
}

describe('<word-search>', () => {
  it('marks a word at two presses, and says when they spell none', async () => {
    const { game, ends, status } = await start(['green', 'blue']);
    await click(ends('green')[0]);
    await click(ends('blue')[1]);
    expect(status()).to.equal('That isn’t one of the words left.');
    for (const cell of ends('green')) await click(cell);
    expect([status(), parts(game, 'stroke').length]).to.eql(['green! 1 to go.', 1]);
  });

  for (const words of [
    ['green', 'blue', 'orange', 'violet'],
    ['שלום', 'משפחה', 'ילדה', 'ספר'],
  ]) {
    it(`is finished by drags that end a little off, over ${words[0]}`, async () => {
      const { game, ends } = await start(words);
      for (const word of words) await drag(...ends(word));
      await rendered(game);
      expect(game.result).to.include({ final: true, grade: 1 });
    });
  }

  it('is finished by keys alone, where a letter goes to its next cell', async () => {
    const { game, ends } = await start(['fig', 'plum']);
    game.focus();
    for (const word of ['fig', 'plum']) {
      const [from, to] = lineOf(game.state, word);
      while (game.shadowRoot.activeElement !== ends(word)[0]) await press(word[0]);
      const arrow = from[0] === to[0] ? 'ArrowRight' : 'ArrowDown';
      await press('Enter', ...Array(word.length - 1).fill(arrow), ' ');
    }
    expect(game.result).to.include({ final: true, grade: 1 });
  });

  it('drops a line at Escape', async () => {
    const { game } = await start(['fig', 'plum']);
    game.focus();
    await press('Enter', 'ArrowDown');
    expect(parts(game, 'stroke')).to.have.length(1);
    await press('Escape');
    expect(parts(game, 'stroke')).to.have.length(0);
  });

  it('lists no word with clues, until it is shown', async () => {
    const { game } = await start(['green', 'blue'], 'clues');
    expect(find(game, '.base').innerHTML).not.to.match(/green|blue/i);
    await click(part(game, 'reveal'));
    expect(textOf(part(game, 'clue-found'))).to.match(/green|blue/);
  });
});
