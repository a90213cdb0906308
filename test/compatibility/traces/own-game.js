// A subclass of `GameController`, judged by what comes of its hooks and not by how they are called.
import { mountController } from '../page/host.js';

const KEY = 'fliperama:dice-race:race';

async function mountDice(t, config, fields) {
  const { DiceController, DICE_EVENTS } = await import('../page/dice.js');
  const create = (host) =>
    Object.assign(new DiceController(host, { seed: 'table', ...config }), fields);
  return mountController(t, create, { members: ['origin', 'lastDie'], events: DICE_EVENTS });
}

async function roll(t, milliseconds = 300) {
  await t.call('roll');
  await t.pass(milliseconds);
}

const noteStored = (t) => t.note('stored', JSON.parse(localStorage.getItem(KEY)));

/** Stores the game with one more cheer, as another tab would. */
function cheerElsewhere(game) {
  const record = game.save();
  const moves = [...record.moves, { type: 'cheer' }];
  localStorage.setItem(KEY, JSON.stringify({ ...record, moves }));
}

export const traces = {
  async 'react, chained holds, present, remarks and presentResult'(t) {
    const game = await mountDice(t, { goal: 7, rounds: 1 });
    while (!game.done) await roll(t);
    await t.call('next');
  },

  async 'interrupts: a move cuts chained holds short, and another passes'(t) {
    await mountDice(t, { goal: 1 });
    await roll(t, 50);
    await t.call('roll');
    await t.call('cheer');
    await t.pass(100);
    await t.call('next');
    await roll(t, 50);
    await t.call('next');
    await t.pass(300);
  },

  async 'allows, settings and configure'(t) {
    await mountDice(t, { locked: true, pace: 'fast' });
    await t.call('roll');
    await t.call('configure', { locked: 'off', pace: 20 });
    await t.call('play', { type: 'clock', seconds: 5 });
    await roll(t, 100);
    await t.call('configure', { goal: 3 });
  },

  async 'ready holds the game and its saved record back'(t) {
    const record = { format: 1, game: 'dice-race', seed: 'table', options: { goal: 12 } };
    localStorage.setItem(KEY, JSON.stringify({ ...record, moves: [{ type: 'roll' }] }));
    await mountDice(t, { persist: 'race' }, { loaded: false });
    await t.call('roll');
    await t.call('finishLoading');
    await roll(t);
    noteStored(t);
  },

  async 'emit, request, changed, fail and a hold outside a move'(t) {
    await mountDice(t);
    await t.call('whistle');
    await t.callEach('raiseBanner', ['go', 'go']);
    t.once('cheer-request', 'preventDefault()', (event) => event.preventDefault());
    await t.call('cheer');
    await t.call('cheer');
    await t.call('fail', 'remote', 'No answer.');
    await t.call('pause');
    await t.pass(300);
  },

  async 'withoutTicks, leaving and note'(t) {
    await mountDice(t, { persist: 'race' });
    await roll(t, 2000);
    for (const milliseconds of [0, 1000]) {
      await t.pass(milliseconds);
      await t.step('pagehide', () => void dispatchEvent(new PageTransitionEvent('pagehide')));
      noteStored(t);
    }
    await t.call('configure', { pace: 50 });
  },

  async 'slot, catchUp and replaced'(t) {
    const game = await mountDice(t, { persist: 'race' });
    await roll(t);
    t.note('the note', localStorage.getItem('fliperama-die:dice-race:race'));
    await t.call('sync');
    cheerElsewhere(game);
    await t.call('sync');
    cheerElsewhere(game);
    await roll(t);
    cheerElsewhere(game);
    await t.step('storage', () => void dispatchEvent(new StorageEvent('storage', { key: KEY })));
    await t.call('restart');
    noteStored(t);
  },

  async 'a restart, a load and a removal in mid-hold'(t) {
    await mountDice(t, { goal: 1 });
    await roll(t, 50);
    const record = t.save();
    await t.call('restart');
    await roll(t, 150);
    await t.leaveFor(500);
    await t.pass(100);
    await t.call('next');
    await roll(t, 50);
    await t.load(record);
    await t.pass(300);
  },

  async 'the same controller in a GameElement'(t) {
    const { DiceRace, DICE_EVENTS } = await import('../page/dice.js');
    window.Fliperama.define('dice-race', DiceRace);
    const game = await t.mount(
      '<dice-race seed="table" goal="1" rounds="1" pace="50" name="race" form="f"></dice-race><form id="f"></form>',
      { members: ['goal', 'pace', 'summary'], events: DICE_EVENTS },
    );
    const part = (name) => game.shadowRoot.querySelector(`[part~=${name}]`);
    await t.step('click', () => part('roll').click());
    t.note(':state(rolling)', game.matches(':state(rolling)'));
    await t.pass(200);
    t.note('status', part('status').textContent.trim());
    t.note('form', JSON.parse(new FormData(document.forms.f).get('race')));
  },
};
