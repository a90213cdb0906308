import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { SlotsStore, WheelStore } from '../../src/store.ts';
import { hear, newWorld } from '../support/world.js';

const ANA = { name: 'Ana Souza', phone: '(11) 98765-4321', email: 'ana@example.com' };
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
        assert.deepEqual([each.coupons, each.isSaved], [['2041'], true]);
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
        shown.push(store.coupons.join());
      }
      assert.deepEqual(shown, ['A', 'B', 'B,A']);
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
