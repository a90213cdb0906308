import { expect } from '@open-wc/testing';
import '../../../src/index.ts';
import { find, findAll, mount, part, rendered, textOf } from '../../support/element.js';
import { markup, PLAYERS, playRound, timeless } from '../../support/players.js';
import { useFastTimers } from '../../support/timers.js';

const CONSEQUENCES = [
  'game-start',
  'game-end',
  'state-change',
  'credits-change',
  'pair-match',
  'pair-miss',
];

for (const [tag, player] of Object.entries(PLAYERS)) {
  describe(`the shared API of <${tag}>`, () => {
    const timers = useFastTimers();

    it('works as a bare tag, with the shared parts and its phase as a custom state', async () => {
      const { game, events } = await mount(`<${tag}></${tag}>`);
      for (const name of ['base', 'heading', 'status']) expect(part(game, name), name).to.exist;
      expect(find(game, 'button')).to.exist;
      expect(find(game, '.button:not([part~=button])')).to.equal(null);
      expect(game.matches(`:state(${game.state.phase})`)).to.equal(true);
      expect(game.state).to.include({ finished: false });
      expect(events.of('game-error')).to.eql([]);
    });

    it('emits game-move first, with the state that the move returned', async () => {
      const { game, events } = await mount(markup(tag));
      events.length = 0;
      expect(player.move(game)).to.equal(true);
      expect(events[0]).to.include({ type: 'game-move', game: tag });
      expect(timeless(events[0].state)).to.eql(timeless(game.state));
      expect(CONSEQUENCES).to.include.members(events.types.slice(1));
      expect(events.of('state-change')).to.have.length(1);
    });

    it('hands out copies, so that a page cannot change the game by accident', async () => {
      const { game } = await mount(markup(tag));
      player.move(game);
      const [state, record] = [game.state, game.save()];
      const before = JSON.stringify(timeless(state));
      for (const value of [...Object.values(state), record.moves])
        if (Array.isArray(value)) value.length = 0;
      expect(JSON.stringify(timeless(game.state))).to.equal(before);
      expect(game.save().moves).not.to.be.empty;
    });

    it('applies a move made in a listener at once, and queues its events behind', async () => {
      const { game, events } = await mount(markup(tag));
      let inside;
      game.addEventListener('game-move', () => (game.restart(), (inside = player.move(game))), {
        once: true,
      });
      events.length = 0;
      player.move(game);
      expect(inside).to.equal(true);
      const [first, second] = [...events.keys()].filter(
        (index) => events[index].type === 'game-move',
      );
      expect(first).to.equal(0);
      expect(events.types.slice(0, second)).to.include('state-change');
      expect(timeless(events.of('state-change').at(-1).state)).to.eql(timeless(game.state));
    });

    it('starts anew for an attribute that shapes the rules, and for no other', async () => {
      const { game } = await mount(markup(tag));
      const played = () => game.save().moves.some(({ type }) => type !== 'clock');
      player.move(game);
      for (const [name, value] of [
        player.cosmetic,
        ['heading', 'Hi'],
        ['lang', 'pt'],
        ['seed', ' table '],
      ]) {
        game.setAttribute(name, value);
      }
      expect(played()).to.equal(true);
      game.setAttribute(...player.shaping);
      expect(played()).to.equal(false);
    });

    it('refuses a bad attribute with its name, value and what is allowed, and plays on', async () => {
      const [name, value] = player.bad;
      const { game, events } = await mount(markup(tag, `${name}="${value}" rounds="abc"`));
      const messages = events.of('game-error').map(({ code, message }) => `${code}: ${message}`);
      expect(messages).to.have.length(2);
      expect(messages).to.include(
        'option: rounds="abc" was ignored: use a whole number from 1 to 50000.',
      );
      expect(messages.join()).to.include(`option: ${name}="${value}" was ignored: use `);
      expect(await playRound(game)).to.include({ round: 1 });
      expect(game.rounds).to.equal(null);
      expect(events.of('game-error')).to.have.length(2);
    });

    it('parses a property as it does the attribute', async () => {
      const { game } = await mount(markup(tag));
      Object.assign(game, { rounds: ' 08 ', required: 'false', persist: 'No' });
      expect([game.rounds, game.required, game.persist]).to.eql([8, false, false]);
    });

    it('restarts to the very beginning, with a new seed unless it has its own', async () => {
      const { game } = await mount(markup(tag));
      const beginning = timeless(game.state);
      await playRound(game);
      game.restart();
      expect(timeless(game.state)).to.eql(beginning);
      game.removeAttribute('seed');
      const { seed } = game.save();
      game.restart();
      expect(game.save().seed).not.to.equal(seed);
    });

    it('loads what another element saved, emitting only state-change', async () => {
      const { game: source } = await mount(markup(tag, '', ''));
      await playRound(source);
      const { game, events } = await mount(markup(tag, '', ''));
      events.length = 0;
      expect(game.load(source.save())).to.equal(true);
      await timers.pass(3000);
      expect(game.state).to.eql(source.state);
      expect(events.types).to.eql(['state-change']);
    });

    it('keeps its game when a record is bad, and names the cause', async () => {
      const { game, events } = await mount(markup(tag));
      player.move(game);
      const [record, state] = [game.save(), timeless(game.state)];
      const refusals = [
        ['{"format":', /not JSON/],
        [null, /damaged/],
        [{ ...record, format: 2 }, /newer format 2/],
        [{ ...record, game: 'chess' }, /another game/],
        [{ ...record, seed: 'other' }, /another seed/],
        [{ ...record, options: { ...record.options, rounds: 3 } }, /another value of rounds/],
        [{ ...record, moves: [{ type: 'cheat' }] }, /move 1/],
        [{ ...record, moves: Array(50_001).fill(0) }, /over 50000 moves/],
      ];
      for (const [bad, cause] of refusals) {
        expect(game.load(bad)).to.equal(false);
        expect(events.at(-1).message).to.match(cause);
      }
      expect(events.of('game-error').map(({ code }) => code)).to.eql([
        ...Array(7).fill('record'),
        'limit',
      ]);
      expect(timeless(game.state)).to.eql(state);
    });

    it('finishes after its rounds on a summary, which without restartable is the end', async () => {
      const { game } = await mount(markup(tag, 'rounds="2" heading="Quiz" restartable="off"'));
      expect(await playRound(game)).to.include({ round: 1, final: false });
      expect(game.summary).to.equal(null);
      expect(await playRound(game)).to.include({ round: 2, final: true });
      await rendered(game);
      expect(game.state.finished).to.equal(true);
      expect(game.summary).to.match(/^Quiz\n.+\n([🟩❌🟡]|\d\ufe0f\u20e3){2}$/u);
      expect(find(game, '#summary').textContent).to.equal(game.summary);

      const record = game.save();
      for (const button of findAll(game, '.controls button')) button.click();
      expect(player.move(game)).to.equal(false);
      expect(game.save()).to.eql(record);
    });

    it('holds a form until its last round, then submits that result, also once loaded', async () => {
      const inForm = `<form>${markup(tag, 'name="result" required rounds="2"')}</form>`;
      const { game, container } = await mount(inForm, tag);
      const form = container.querySelector('form');
      await playRound(game);
      expect(form.checkValidity()).to.equal(false);

      let submitted;
      game.addEventListener('game-end', () => (submitted = new FormData(form).get('result')));
      const result = await playRound(game);
      expect(form.checkValidity()).to.equal(true);
      expect(JSON.parse(submitted)).to.deep.include(result);

      const other = await mount(inForm, tag);
      other.game.load(game.save());
      expect(new FormData(other.container.firstChild).get('result')).to.equal(submitted);
    });

    it('shows markup in a heading or a message as text', async () => {
      const { game } = await mount(markup(tag));
      game.messages = { title: '<img src=x> Title' };
      await rendered(game);
      expect(textOf(part(game, 'heading'))).to.equal('<img src=x> Title');
      game.heading = '<b>Mine</b>';
      await rendered(game);
      expect(textOf(part(game, 'heading'))).to.equal('<b>Mine</b>');
    });

    it('deals a daily seed from the local date, the same for everyone', async () => {
      const { game } = await mount(markup(tag, 'seed=" Daily:my-site"'));
      const today = new Date().toLocaleDateString('sv');
      expect(game.save().seed).to.equal(`${today} daily:my-site`);
    });
  });
}
