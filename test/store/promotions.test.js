import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { SlotsStore, WheelStore } from '../../src/store.ts';
import { hear, newWorld } from '../support/world.js';

const ANA = { name: 'Ana Souza', phone: '(11) 98765-4321', email: 'ana@example.com' };
const BOB = { name: 'Bob Lima', phone: '(21) 98765-4321', email: 'bob@example.com' };
const codes = (coupons) => coupons.map(({ code }) => code).join();
const faces = [{ id: 7, text: 'Hat' }, 'Pen', 'Cup'];

for (const [Store, win] of [
  [SlotsStore, { win: true, symbol: 7 }],
  [WheelStore, { prize: 7 }],
]) {
  function open(config, world = newWorld()) {
    const [requests, replies] = [[], []];
    const resolveSpin = (request) => (requests.push(request), replies.shift());
    const store = new Store({ faces, ask: 'name phone email', resolveSpin, ...config }, world);
    const events = hear(store, 'player-register', 'game-move', 'game-end', 'game-error');
    async function spin(reply) {
      replies.push(reply);
      assert.ok(store.spin());
      await new Promise(setImmediate);
      world.clock.pass(5000);
    }
    return { store, world, requests, events, spin };
  }
  const stored = ({ storage }) => [...storage.items.values()].join();

  describe(`a ${Store.name} as a promotion`, () => {
    it('wants just the fields that it asks for, and keeps no others', () => {
      const { store, events } = open({ ask: 'email' });
      assert.deepEqual([store.spin(), store.signUp('Ana Souza', ANA.phone)], [false, false]);
      assert.deepEqual([store.signUp({ email: 'ana@' }), store.signUp(ANA)], [false, true]);
      assert.deepEqual(store.player, { name: '', phone: null, email: ANA.email });
      assert.equal(events[0].email, ANA.email);
      assert.equal(open({ ask: 'none' }).store.state.phase, 'idle');
    });

    it('sends the whole player to the server, stores only the name, and forgets it on signOut', async () => {
      const { store, world, requests, spin } = open({ persist: 'shop' });
      const fields = { consent: 'agreed' };
      store.signUp({ ...ANA, fields });
      await spin(win);
      assert.deepEqual(requests[0].player, { ...ANA, phone: '11987654321', fields });
      assert.match(stored(world), /Ana Souza/);
      assert.doesNotMatch(stored(world), /98765|example\.com|agreed/);

      store.signOut();
      assert.doesNotMatch(stored(world), /Ana/);
      for (const each of [store, open({ persist: 'shop' }, world).store]) {
        assert.deepEqual([each.state.phase, each.player, each.state.round], ['register', null, 1]);
      }
    });

    it('takes numbers for an id and a code, and has the coupon again after a reload', async () => {
      const config = { ask: 'none', persist: 'shop', rounds: 1 };
      const { store, world, events, spin } = open(config);
      await spin({ ...win, code: 2041 });
      assert.deepEqual([events.at(-1).outcome, events.at(-1).code], ['win', '2041']);
      for (const each of [store, open(config, world).store]) {
        assert.deepEqual([codes(each.coupons), each.isSaved], ['2041', true]);
      }
    });

    it('knows when a coupon is not saved', async () => {
      for (const persist of [false, 'shop']) {
        const { store, world, spin } = open({ ask: 'none', persist });
        store.restart();
        world.storage.quota = world.storage.size + 60;
        await spin({ ...win, code: 'X'.repeat(100) });
        assert.equal(store.isSaved, false);
      }
    });

    it('shows every coupon once the game is finished', async () => {
      const { store, spin } = open({ ask: 'none', rounds: 3 });
      const shown = [];
      for (const code of ['A', 'B', null]) {
        await spin({ ...win, code });
        shown.push(codes(store.coupons));
      }
      assert.deepEqual(shown, ['A', 'B', 'B,A']);
    });

    it('leaves nothing of one player’s win to the next, also after a reload', async () => {
      const { store, world, spin } = open({ persist: 'shop', rounds: 2 });
      store.signUp(ANA);
      await spin({ ...win, code: 'ANAS', message: 'For ANAS' });
      store.signOut();
      const bobs = open({ persist: 'shop', rounds: 2 }, world);
      for (const each of [store, bobs.store]) {
        each.signUp(BOB);
        assert.deepEqual([each.result, each.coupons, each.earlierCoupons], [undefined, [], []]);
        assert.doesNotMatch(JSON.stringify(each.state), /ANAS|"7"[,\]].*"7"|"prize":"7"/);
      }
      await bobs.spin({ ...win, code: 'BOBS' });
      assert.deepEqual([codes(bobs.store.coupons), bobs.store.earlierCoupons], ['BOBS', []]);
      bobs.store.signOut();
      assert.equal(bobs.store.spin(), false);
    });

    it('gives a result and an unanswered spin back to their player only', async (t) => {
      t.mock.method(console, 'warn', () => {});
      const config = { ask: 'email', persist: 'shop' };
      const { store, world, requests, spin } = open(config);
      store.signUp(ANA);
      await spin({ ...win, code: 'ANAS' });
      await spin('no answer');
      const seen = [];
      for (const player of [{ email: 'ANA@example.com' }, BOB, ANA]) {
        const visit = open(config, world);
        visit.store.signUp(player);
        const { result, coupons, earlierCoupons } = visit.store;
        await visit.spin('no answer');
        const isSameSpin = visit.requests[0].spinId === requests[1].spinId;
        seen.push([result?.code, codes([...coupons, ...earlierCoupons]), isSameSpin]);
      }
      assert.deepEqual(seen, [
        ['ANAS', 'ANAS', true],
        [undefined, '', false],
        [undefined, 'ANAS', false],
      ]);
    });

    it('takes no answer that comes after its player has signed out', async () => {
      const { store, requests, spin } = open();
      const before = store.state;
      store.signUp(ANA);
      const spun = spin({ ...win, code: 'ANAS' });
      store.signOut();
      await spun;
      assert.deepEqual([store.state, requests[0].signal.aborted], [before, true]);
    });

    it('keeps earlier days’ coupons, with their prizes and dates, and hides one that is being won', async () => {
      const config = { ask: 'none', persist: 'shop', rounds: 1, repeat: 'daily' };
      const { store, world, requests, spin } = open(config);
      await spin({ ...win, code: 'FIRST' });
      world.clock.nextDay();
      store.restart();
      store.on('game-move', () => assert.equal(codes(store.earlierCoupons), 'FIRST'));
      await spin({ ...win, code: 'SECOND' });
      world.clock.nextDay();
      const { earlierCoupons } = open({ ...config, faces: ['Other', 'Prizes'] }, world).store;
      assert.deepEqual(
        earlierCoupons.map(({ code, prize, day }) => `${code} ${prize} ${day}`),
        ['SECOND Hat 2027-03-02', 'FIRST Hat 2027-03-01'],
      );
      assert.deepEqual(
        requests.map(({ day }) => day),
        ['2027-03-01', '2027-03-02'],
      );
    });

    it('gives no second spin today when its prizes are edited, and the new prizes tomorrow', async () => {
      const config = { ask: 'none', persist: 'shop', rounds: 1, repeat: 'daily' };
      const { world, spin } = open(config);
      await spin({ ...win, code: 'FIRST' });
      const edited = { ...config, faces: ['Mug', 'Bag', { id: 7, text: 'Cap' }] };
      const today = open(edited, world).store;
      assert.deepEqual([today.spin(), codes(today.coupons)], [false, 'FIRST']);
      world.clock.nextDay();
      const tomorrow = open(edited, world);
      await tomorrow.spin({ ...win, code: 'SECOND' });
      assert.equal(tomorrow.store.coupons[0].prize, 'Cap');
    });

    it('gives a one-off visitor no second spin when prizes are edited, but one for all new prizes', () => {
      const world = newWorld();
      const prizes = (names) => [...names].map((text) => ({ text, code: `${text}-CODE` }));
      const visit = (names) =>
        new Store({ ask: 'none', persist: 'shop', rounds: 1, faces: prizes(names) }, world);
      const first = visit('ABC');
      assert.ok(first.spin());
      world.clock.pass(10_000);
      for (const names of ['ABCD', 'CBA', 'ABX']) {
        const again = visit(names);
        assert.deepEqual([again.spin(), again.coupons], [false, first.coupons], names);
      }
      assert.ok(visit('XYZ').spin());
    });

    it('finds yesterday’s coupon in a game that was stored alone', async () => {
      const config = { ask: 'none', persist: 'shop', rounds: 1, repeat: 'daily' };
      const { store, world, spin } = open(config);
      await spin({ ...win, code: 'OLD' });
      assert.ok(world.storage.items.delete(`fliperama-winnings:${store.rules.name}:shop`));
      world.clock.nextDay();
      const [{ code, day }] = open(config, world).store.earlierCoupons;
      assert.deepEqual([code, day], ['OLD', '2027-03-01']);
    });

    it('gives no more spins than its rounds, whenever resolveSpin is set', async () => {
      // On each of two visits, the player presses Spin so many times before the script has run.
      for (const rounds of [1, 3]) {
        for (const earlySpins of [
          [1, 0],
          [0, 1],
          [1, 1],
          [3, 3],
        ]) {
          const world = newWorld();
          let spins = 0;
          for (const early of earlySpins) {
            const store = new Store({ faces, ask: 'none', persist: 'shop', rounds }, world);
            store.on('game-end', () => void spins++);
            const press = async () => {
              store.spin();
              await new Promise(setImmediate);
              world.clock.pass(5000);
            };
            store.on('game-error', ({ code }) => assert.equal(code, 'remote'));
            for (let count = 0; count < early; count++) await press();
            store.configure({ resolveSpin: () => ({ ...win, code: 'SERVER' }) });
            for (let count = 0; count < 2; count++) await press();
            if (early < rounds)
              assert.equal(store.result.code, earlySpins[0] < rounds ? 'SERVER' : undefined);
          }
          assert.equal(spins, rounds, `${rounds} rounds, ${earlySpins} early`);
        }
      }
    });

    it('goes back to the form when it is refused, with nothing spent, and asks anew', async () => {
      const { store, requests, events, spin } = open({ persist: 'shop' });
      const before = store.state;
      store.signUp(ANA);
      await spin({ refuse: ' Once only. ', ...win });
      assert.deepEqual([store.state, store.refusal, store.failed], [before, 'Once only.', false]);
      assert.deepEqual(
        events.map(({ type }) => type),
        ['player-register'],
      );

      store.signUp(ANA);
      assert.equal(store.refusal, undefined);
      await spin({ ...win, refuse: null });
      assert.notEqual(requests[0].spinId, requests[1].spinId);
      assert.equal(store.state.round, 1);
    });

    it('shows a refusal where there is no form to go back to', async () => {
      const { store, spin } = open({ playerName: 'Ana' });
      await spin({ refuse: 'Tomorrow.' });
      assert.deepEqual([store.state.phase, store.refusal], ['idle', 'Tomorrow.']);
    });

    it('names what is wrong with a bad refusal or code, and keeps its player', async (t) => {
      t.mock.method(console, 'warn', () => {});
      const { store, events, spin } = open();
      store.signUp(ANA);
      for (const bad of [
        { refuse: true },
        { refuse: '' },
        { code: {} },
        { code: 'X'.repeat(101) },
      ]) {
        await spin({ ...win, ...bad });
        assert.match(
          events.at(-1).message,
          new RegExp(`bad answer: ${Object.keys(bad)} must be text`),
        );
        assert.deepEqual([store.state.phase, store.state.round], ['idle', 0]);
      }
    });
  });
}

it('a machine that was stored before its symbols’ codes were read goes on', () => {
  const world = newWorld();
  const config = { ask: 'none', persist: 'shop', rounds: 1, seed: 'old' };
  new SlotsStore({ ...config, faces: ['a', 'b'] }, world).spin();
  const coded = ['a', 'b'].map((text) => ({ text, code: 'NEW' }));
  assert.equal(new SlotsStore({ ...config, faces: coded }, world).state.finished, true);
});

it('a name picker keeps who was picked when names are added or removed, but not for another class', () => {
  const world = newWorld();
  const open = (names) =>
    new WheelStore({ persist: 'class', removeWinner: true, faces: [...names] }, world);
  const pick = (store) => (assert.ok(store.spin()), world.clock.pass(10_000), store.state.prize);
  const without = (names, picked) => [...names].filter((name) => !picked.includes(name));
  const first = open('ABCDEF');
  const picked = [pick(first), pick(first)];

  const grown = open('ABCDEFG');
  assert.deepEqual(grown.state.slices, without('ABCDEFG', picked));
  picked.push(pick(grown));
  assert.deepEqual(open('ABCDEFG').state.slices, without('ABCDEFG', picked));
  assert.deepEqual(open(without('ABCDEFG', [picked[0]])).state.slices, without('ABCDEFG', picked));
  assert.deepEqual(open('UVWXYZ').state.slices, [...'UVWXYZ']);
});
