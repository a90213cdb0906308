// One computer, one form, and one pupil after another.
import { expect } from '@open-wc/testing';
import '../../src/entries/define/color-guess.ts';
import '../../src/entries/define/parrot-memory.ts';
import { buttonNamed, click, mount, part, press, rendered, textOf } from '../support/element.js';
import { markup, playRound } from '../support/players.js';

afterEach(() => localStorage.clear());

/** Opens the page, in place of the last. `sent` lists what its form sends. */
async function visit(tag, attributes, { isRefused = () => false } = {}) {
  document.querySelector('form')?.remove();
  const field = markup(tag, `name="result" rounds="1" persist="class" ${attributes}`);
  const { game } = await mount(`<form><input name="pupil"><button>Go</button>${field}</form>`, tag);
  const { form } = game;
  const sent = [];
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (isRefused(form.pupil.value)) return;
    const data = new FormData(form);
    sent.push([data.get('pupil'), data.has('result')]);
  });
  async function handIn(initial) {
    form.pupil.focus();
    form.pupil.select();
    await press(initial, 'Enter');
  }
  return { game, form, sent, handIn };
}

for (const tag of ['parrot-memory', 'color-guess']) {
  describe(`a result of <${tag}> that was handed in`, () => {
    it('holds the form for the next pupil, until they have played their own game', async () => {
      const { game, sent, handIn } = await visit(tag, 'required');
      await playRound(game);
      await handIn('A');
      await handIn('B');
      expect(sent).to.eql([['A', true]]);
      expect(game.validationMessage).to.equal('This result has already been handed in.');

      await click(part(game, 'restart'));
      await playRound(game);
      await handIn('B');
      expect(sent.at(-1)).to.eql(['B', true]);
    });

    it('is left out after a reload, unless its owner asks to send it again', async () => {
      const first = await visit(tag, '');
      await playRound(first.game);
      await first.handIn('A');

      const { game, form, sent, handIn } = await visit(tag, '');
      expect(textOf(part(game, 'submitted'))).to.contain('already been handed in');
      await handIn('B');
      form.pupil.value = 'A';
      await click(buttonNamed(game, 'Hand it in again'));
      await rendered(game);
      expect(sent.join(' ')).to.equal('B,false A,true');
    });
  });
}

describe('a result stays in its form', () => {
  it('for a retry under the same name', async () => {
    const { game, form, sent, handIn } = await visit('color-guess', 'required');
    await playRound(game);
    await handIn('A');
    form.requestSubmit();
    expect(sent.join(' ')).to.equal('A,true A,true');
  });

  it('when the page refuses the name, and keeps drafts', async () => {
    const isRefused = (name) => name === '?';
    const { game, form, sent, handIn } = await visit('color-guess', 'required', { isRefused });
    form.addEventListener('input', () => new FormData(form));
    await playRound(game);
    await handIn('?');
    await handIn('A');
    expect(sent).to.eql([['A', true]]);
  });
});
