import { expect } from '@open-wc/testing';
import '../../../src/index.ts';
import { mount, rendered } from '../../support/element.js';
import { markup, PLAYERS, playRound, timeless } from '../../support/players.js';
import { useFastTimers } from '../../support/timers.js';

const { getItem, setItem } = Storage.prototype;
const refuse = (name) => () => {
  throw new DOMException('Refused', name);
};

for (const [tag, player] of Object.entries(PLAYERS)) {
  describe(`<${tag} persist>`, () => {
    useFastTimers();
    const key = `fliperama:${tag}:slot`;
    const open = (extra = '') => mount(markup(tag, `persist="slot" ${extra}`, ''));
    const codes = (events) => events.of('game-error').map(({ code }) => code);

    beforeEach(() => localStorage.clear());
    afterEach(() => Object.assign(Storage.prototype, { getItem, setItem }));

    it('stores nothing without the attribute', async () => {
      await playRound((await mount(markup(tag))).game);
      expect(localStorage.length).to.equal(0);
    });

    it('resumes its game, emitting only state-change', async () => {
      const first = await open();
      await playRound(first.game);
      first.game.remove();
      const { game, events } = await open();
      expect(game.state).to.eql(first.game.state);
      expect(events.types).to.eql(['state-change']);
    });

    it('gives elements with different ids their own slots', async () => {
      const one = await mount(markup(tag, 'persist id="one"', ''));
      await playRound(one.game);
      const two = await mount(markup(tag, 'persist id="two"', ''));
      expect(two.game.save().seed).not.to.equal(one.game.save().seed);
    });

    it('leaves a game made with other options alone until a move, and takes it up if they arrive', async () => {
      const first = await open('rounds="9"');
      await playRound(first.game);
      first.game.remove();
      const stored = localStorage.getItem(key);
      const { game, events } = await open();
      expect(localStorage.getItem(key)).to.equal(stored);
      expect(codes(events)).to.eql([]);

      game.rounds = 9;
      expect(game.state).to.eql(first.game.state);
      game.rounds = null;
      player.move(game);
      expect(localStorage.getItem(key)).not.to.equal(stored);
    });

    for (const [kind, value] of [
      ['damaged', '{"format":1,"game'],
      ['newer', JSON.stringify({ format: 2, game: tag })],
    ]) {
      it(`keeps a ${kind} game aside, starts afresh and says so`, async () => {
        localStorage.setItem(`fliperama-kept-1:${tag}:slot`, 'an earlier one');
        localStorage.setItem(key, value);
        const { game, events } = await open();
        await playRound(game);
        expect(codes(events)).to.eql(['storage']);
        expect(events.of('game-error')[0].message).to.include(kind).and.include('fliperama-kept-2');
        expect(Object.values(localStorage)).to.include.members([value, 'an earlier one']);
      });
    }

    it('never overwrites a damaged game that there is no room to keep aside', async () => {
      localStorage.setItem(key, 'damaged');
      Storage.prototype.setItem = function (name, value) {
        return name === key ? setItem.call(this, name, value) : refuse('QuotaExceededError')();
      };
      await playRound((await open()).game);
      expect(localStorage.getItem(key)).to.equal('damaged');
    });

    for (const [kind, methods] of [
      ['full', { setItem: refuse('QuotaExceededError') }],
      ['blocked', { getItem: refuse('SecurityError'), setItem: refuse('SecurityError') }],
    ]) {
      it(`plays on with storage ${kind}, and says so once`, async () => {
        Object.assign(Storage.prototype, methods);
        const { game, events } = await open();
        await playRound(game);
        expect(await playRound(game)).to.include({ round: 2 });
        expect(codes(events)).to.eql(['storage']);
      });
    }

    it('catches up with a newer stored game before it moves', async () => {
      const [ahead, behind] = [await open(), await open()];
      await playRound(ahead.game);
      const { moves } = ahead.game.save();
      player.move(behind.game);
      await rendered(behind.game);
      expect(JSON.parse(localStorage.getItem(key)).moves.slice(0, moves.length)).to.eql(moves);
      expect(behind.game.save().moves.slice(0, moves.length)).to.eql(moves);
      expect(behind.events.of('game-end')).to.eql([]);
    });

    it("doesn't write back a game that it has only taken up", async () => {
      await playRound((await open()).game);
      const written = [];
      Storage.prototype.setItem = (name) => written.push(name);
      await open();
      expect(written).to.eql([]);
    });

    it('catches up when it is put back in the page', async () => {
      const [ahead, behind] = [await open(), await open()];
      behind.game.remove();
      await playRound(ahead.game);
      behind.container.append(behind.game);
      expect(behind.game.state).to.eql(ahead.game.state);
    });

    it('keeps aside a newer game, stored unnoticed, before it restarts or loads', async () => {
      const { game } = await open();
      const record = game.save();
      for (const [format, replace] of [
        [2, () => game.restart()],
        [3, () => game.load(record)],
      ]) {
        const newer = JSON.stringify({ format, game: tag });
        localStorage.setItem(key, newer);
        replace();
        expect(Object.values(localStorage)).to.include(newer);
      }
    });

    it('emits game-move before the news that the move could not be saved', async () => {
      const { game, events } = await open();
      Storage.prototype.setItem = refuse('QuotaExceededError');
      events.length = 0;
      player.move(game);
      expect(events.types.slice(0, 2)).to.eql(['game-move', 'game-error']);
    });

    it('resumes a game in which nothing has been played yet', async () => {
      const first = await open();
      first.game.remove();
      const { game } = await open();
      expect(game.save().seed).to.equal(first.game.save().seed);
      expect(timeless(game.state)).to.eql(timeless(first.game.state));
    });
  });
}
