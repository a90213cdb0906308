import { expect } from '@open-wc/testing';
import '../../../src/index.ts';
import { click, find, findAll, mount, part, rendered } from '../../support/element.js';
import { markup, PLAYERS, playRound, timeless } from '../../support/players.js';
import { useFastTimers } from '../../support/timers.js';

for (const [tag, player] of Object.entries(PLAYERS)) {
  describe(`<${tag}> as a form field`, () => {
    const timers = useFastTimers();
    afterEach(() => localStorage.clear());

    async function inForm(extra = '') {
      const field = markup(tag, `id="game" name="result" ${extra}`);
      const mounted = await mount(
        `<form><label for="game">Play here</label><fieldset>${field}</fieldset></form>`,
        tag,
      );
      const form = mounted.container.firstChild;
      return { ...mounted, form, submitted: () => new FormData(form).get('result') };
    }

    it('gives its latest result, which is null before any and after a restart', async () => {
      const { game } = await inForm();
      expect(game.result).to.equal(null);
      const detail = await playRound(game);
      expect(game.result).to.eql(detail);
      game.restart();
      expect(game.result).to.equal(null);
    });

    it('has the members that scripts expect of any field', async () => {
      const { game, form, submitted } = await inForm('required rounds="1"');
      expect([...form.elements].map((each) => each.checkValidity())).to.eql([true, false]);
      expect(game).to.include({ form, type: tag, value: '', willValidate: true, disabled: false });
      expect([...game.labels]).to.eql([form.firstChild]);
      expect([game.validity.valueMissing, game.validationMessage !== '']).to.eql([true, true]);

      await playRound(game);
      game.value = '';
      expect([game.reportValidity(), game.value]).to.eql([true, submitted()]);
      game.setCustomValidity('Too late');
      expect([form.checkValidity(), game.validationMessage]).to.eql([false, 'Too late']);
      game.setCustomValidity('');
      expect(form.checkValidity()).to.equal(true);
    });

    it('takes the focus from its label, and makes no move for it', async () => {
      const { game, form, events } = await inForm();
      await click(form.firstChild);
      expect(document.activeElement === game).to.equal(true);
      expect(events.of('game-move')).to.eql([]);
    });

    it('has no name once that is set to nothing', async () => {
      const { game, form } = await inForm();
      await playRound(game);
      for (const nothing of [undefined, null]) {
        game.name = 'result';
        game.name = nothing;
        expect([game.name, [...new FormData(form)]]).to.eql(['', []]);
      }
    });

    it('is emptied and restarted by a reset', async () => {
      const { game, form, submitted } = await inForm('required');
      const beginning = timeless(game.state);
      await playRound(game);
      form.reset();
      expect([submitted(), form.checkValidity()]).to.eql([null, false]);
      expect(timeless(game.state)).to.eql(beginning);
    });

    it('is emptied by a reset but keeps a saved game, whose next result it carries', async () => {
      const { game, form, submitted } = await inForm('persist');
      await playRound(game);
      const record = game.save();
      form.reset();
      await rendered(game);
      expect([submitted(), game.save()]).to.eql([null, record]);
      await playRound(game);
      expect(JSON.parse(submitted())).to.include({ round: 2 });

      form.reset();
      game.restart();
      await playRound(game);
      expect(JSON.parse(submitted())).to.include({ round: 1 });
    });

    if (player.pause) {
      it('leaves out a result that was still being shown at a reset', async () => {
        const { game, form, submitted } = await inForm('persist');
        player.pause(game);
        form.reset();
        await timers.pass(12_000);
        expect(submitted()).to.equal(null);
      });
    }

    for (const selector of [tag, 'fieldset']) {
      it(`is inert and dimmed while its ${selector} is disabled`, async () => {
        const { game, form, events } = await inForm('required');
        const control = findAll(game, '.stage button, .controls button')[0];
        const opacity = () => Number(getComputedStyle(part(game, 'base')).opacity);
        form.querySelector(selector).disabled = true;
        await rendered(game);
        await click(control);
        control.focus();
        expect([events.of('game-move'), find(game, ':focus')]).to.eql([[], null]);
        expect([opacity() < 0.7, form.checkValidity()]).to.eql([true, true]);

        form.querySelector(selector).disabled = false;
        await rendered(game);
        control.focus();
        expect([opacity(), game.shadowRoot.activeElement === control]).to.eql([1, true]);
      });
    }

    it('reads disabled as the switch that it is', async () => {
      const { game } = await inForm('disabled="false"');
      expect(game.matches(':disabled')).to.equal(false);
      for (const [input, isDisabled] of [
        ['', true],
        [undefined, false],
        [true, true],
        ['off', false],
      ]) {
        game.disabled = input;
        expect([game.disabled, game.matches(':disabled')]).to.eql([isDisabled, isDisabled]);
      }
    });
  });
}

describe('<fortune-slots> as a form field', () => {
  useFastTimers();
  afterEach(() => localStorage.clear());

  for (const extra of ['', 'persist']) {
    it(`signs its player out at a reset ${extra && 'with persist'}`, async () => {
      const field = `<form><fortune-slots name="result" ${extra}></fortune-slots></form>`;
      const { game, container } = await mount(field, 'fortune-slots');
      game.signUp('Ana Lima', '11 98765-4321');
      await playRound(game);
      expect(game.value).to.include('11987654321');
      container.firstChild.reset();
      await rendered(game);
      expect([game.state.phase, game.value]).to.eql(['register', '']);
      expect(findAll(game, 'input').map(({ value }) => value)).to.eql(['', '']);
      expect(JSON.stringify(localStorage)).not.to.include('Ana');
    });
  }

  it('closes its modal when it is disabled', async () => {
    const { game } = await mount(markup('fortune-slots'));
    await click(part(game, 'topup'));
    expect(find(game, 'dialog').open).to.equal(true);
    game.disabled = true;
    await rendered(game);
    expect(find(game, 'dialog').open).to.equal(false);
  });
});
