import { expect } from '@open-wc/testing';
import '../../src/index.ts';
import {
  buttonNamed,
  click,
  mount,
  part,
  parts,
  press,
  rendered,
  textOf,
} from '../support/element.js';

/** Mounts a crossword whose clues are the words' places in this list, with its first field focused. */
async function start(words, attributes = '') {
  const rows = words.map((word, at) => `<tr><td>${at}</td><td>${word}</td></tr>`).join('');
  const { game, events } = await mount(
    `<cross-word seed="page" ${attributes}><table>${rows}</table></cross-word>`,
  );
  game.focus();
  const present = () => game.state.words[game.shadowRoot.activeElement.id.split('-')[1]];
  const written = ({ cells } = present()) =>
    cells.map(([row, column]) => game.state.cells[row][column] || '_').join('');
  const goTo = async (word) => {
    while (words[present().prompt.text] !== word) await press('Enter');
  };
  return { game, events, present, written, goTo, answer: () => words[present().prompt.text] };
}

describe('<cross-word>', () => {
  it('is finished by keys alone, and has no answer in its markup before', async () => {
    const { game, answer } = await start(['stop', 'tame', 'echo']);
    expect(game.shadowRoot.querySelector('.base').innerHTML).not.to.match(/stop|tame|echo/i);
    for (let word = 0; word < 3; word++) await press(...answer(), 'Enter');
    expect(game.result).to.include({ final: true, grade: 1 });
  });

  it('takes letters back, and leaves a crossing word whole until its cell is erased', async () => {
    const { written, goTo } = await start(['kiwi', 'brown']);
    await goTo('kiwi');
    await press(...'kiwis');
    await goTo('brown');
    await press(...'bruxn', 'Backspace', 'Backspace', 'Backspace');
    expect(written()).to.equal('BR_W_');
    await press('ArrowDown', 'ArrowUp', 'Home', 'Delete');
    expect(written()).to.match(/^_/);
  });

  it('writes from a cell that is pressed, and turns at a second press', async () => {
    const { game, present, written } = await start(['kiwi', 'brown']);
    const [across, down] = game.state.words;
    const cellAt = ([row, column]) => part(game, 'grid').children[row].children[column];
    const crossing = across.cells.find((cell) =>
      down.cells.some((other) => `${other}` === `${cell}`),
    );
    await click(cellAt(across.cells[1]));
    await press('x');
    expect(written()).to.match(/^_X_+$/);
    await click(cellAt(down.cells[0]));
    await click(cellAt(crossing));
    expect(present().down).to.equal(true);
    await click(cellAt(crossing));
    expect(present().down).to.equal(false);
  });

  it('follows a composition without touching its field, and stays on the word at its Enter', async () => {
    const { game, written, goTo } = await start(['かぎ', 'かさ']);
    await goTo('かぎ');
    const field = game.shadowRoot.activeElement;
    for (const value of ['k', 'か', 'かg', 'かgyi', 'かぎ']) {
      field.value = value;
      field.dispatchEvent(new InputEvent('input', { isComposing: true }));
      await rendered(game);
      expect(field.value).to.equal(value);
    }
    field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', isComposing: true }));
    expect([written(), game.shadowRoot.activeElement === field]).to.eql(['かぎ', true]);
  });

  it('types the list’s special letters from buttons, and marks mistakes at a check', async () => {
    const { game, written, goTo } = await start(['löyly', 'kiulu']);
    await goTo('löyly');
    await press('l');
    await click(buttonNamed(game, 'ö'));
    await press(...'ylx');
    expect(written()).to.equal('LÖYLX');
    await click(part(game, 'check'));
    expect(textOf(part(game, 'status'))).to.equal('Words to correct: 1.');
    expect(parts(game, 'cell-wrong').map(textOf)).to.eql(['X', 'X']);
    expect(game.shadowRoot.activeElement.getAttribute('aria-description')).to.equal(
      'Has a mistake: L, Ö, Y, L, X',
    );
  });

  it('runs Hebrew from the right in an English page', async () => {
    const { game } = await start(['שלום', 'ילד']);
    const left = () => part(game, 'cell-current').getBoundingClientRect().left;
    const first = left();
    await press('ArrowLeft');
    expect(left()).to.be.below(first);
  });

  it('names the words that it leaves out to the author, and plays the rest', async () => {
    const { game, events } = await start(['stop', 'tame', 'дом']);
    expect(events.of('game-error').map(({ message }) => message.split('.')[0])).to.eql([
      'Left out (1): “2: дом”',
    ]);
    expect(game.state.total).to.equal(2);
  });
});
