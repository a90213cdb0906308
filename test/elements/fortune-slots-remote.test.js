import { expect } from '@open-wc/testing';
import { LitElement } from 'lit';
import '../../src/entries/define/fortune-slots.ts';
import { SlotsController } from '../../src/games/fortune-slots/index.ts';
import { findAll, mount, part, rendered, textOf } from '../support/element.js';
import { nextEvent } from '../support/players.js';
import { useFastTimers } from '../support/timers.js';

/** A machine whose requests wait in a list for the test to settle them. */
async function remoteMachine(attributes = 'player-name="Ana"') {
  const mounted = await mount(`<fortune-slots ${attributes}></fortune-slots>`);
  const requests = [];
  mounted.game.resolveSpin = (request) =>
    new Promise((resolve, reject) => requests.push({ ...request, resolve, reject }));
  return { ...mounted, requests };
}

const changes = (events) => events.of('credits-change').map(({ change }) => change);

describe('<fortune-slots> with a server', () => {
  const timers = useFastTimers();
  afterEach(() => localStorage.clear());

  it("doesn't spin or give odds without a resolver", async () => {
    const { game, events } = await mount('<fortune-slots register="off" remote></fortune-slots>');
    expect([game.spin(), game.odds, game.state.credits]).to.eql([false, null, 10]);
    expect(events.of('game-error')[0].message).to.include('resolveSpin');
  });

  it('draws no pay line through words', async () => {
    const { game } = await mount('<fortune-slots register="off"></fortune-slots>');
    game.faces = ['Free shipping', 'Hat', '🎁'];
    game.resolveSpin = () => ({ grid: [...'000102210'].map((index) => game.faces[index].id) });
    game.spin();
    await nextEvent(game, 'game-end');
    await rendered(game);
    for (const animation of game.shadowRoot.getAnimations()) animation.finish();
    const words = findAll(game, '.lit .caption > *').map((each) => each.getBoundingClientRect());
    const paths = findAll(game, '.line path');
    expect([words.length, paths.length]).to.eql([5, 4]);
    for (const path of paths) {
      for (let share = 0; share <= 1; share += 0.02) {
        const point = path.getPointAtLength(share * path.getTotalLength());
        const { x, y } = point.matrixTransform(path.getScreenCTM());
        const isStruck = ({ left, right, top, bottom }) =>
          x > left && x < right && y > top && y < bottom;
        expect(words.some(isStruck)).to.equal(false);
      }
    }
  });

  it('turns until the answer comes, records only that, and shows its message', async () => {
    const { game, events, requests } = await remoteMachine('');
    game.signUp('Ana Souza', '(11) 98765-4321');
    expect([game.remote, game.spin(), game.spin()]).to.eql([true, true, false]);
    expect(game.state).to.include({ phase: 'spinning', credits: 9 });
    expect([game.save().moves, requests.length]).to.eql([[], 1]);
    expect(requests[0].player).to.eql({ name: 'Ana Souza', phone: '11987654321' });

    game.addCredits(5);
    const extras = { message: '<b>X1</b>', data: { coupon: 'X1' } };
    requests[0].resolve({ win: true, symbol: '🍋', grid: null, echo: '11987654321', ...extras });
    await nextEvent(game, 'game-move');
    expect(game.state)
      .to.include({ phase: 'spinning', credits: 14 })
      .and.not.have.property('message');

    const end = await nextEvent(game, 'game-end');
    await rendered(game);
    expect(end).to.deep.include({ ...extras, round: 1, credits: 64 });
    expect(end.lines[0].symbol).to.equal('🍋');
    expect(game.state).to.deep.include(extras);
    expect([textOf(part(game, 'status')), changes(events)]).to.eql(['<b>X1</b>', [-1, 5, 50]]);
    expect(game.save().moves[1].answer).to.eql({ win: true, symbol: '🍋', ...extras });
    expect(requests[0].signal.aborted).to.equal(false);
  });

  const cyclic = {};
  cyclic.self = cyclic;
  for (const [what, settle, cause] of [
    ['a rejection', ({ reject }) => reject(new Error('offline')), 'offline'],
    ['a bad answer', ({ resolve }) => resolve({ win: true, symbol: '?' }), 'symbol must be'],
    ['data that is not JSON', ({ resolve }) => resolve({ win: true, data: cyclic }), 'bad answer'],
    ['silence', () => {}, 'no answer in 15 seconds'],
  ]) {
    it(`gives the credit back after ${what}, and retries with the same id`, async () => {
      const { game, events, requests } = await remoteMachine();
      game.spin();
      settle(requests[0]);
      const error = await nextEvent(game, 'game-error');
      expect([error.code, requests[0].signal.aborted]).to.eql(['remote', true]);
      expect(error.message).to.include(cause);
      expect(game.state).to.include({ phase: 'idle', credits: 10, round: 0 });

      game.spin();
      requests[0].resolve({ win: true });
      requests[1].resolve({ win: false });
      expect(await nextEvent(game, 'game-end')).to.include({ round: 1, outcome: 'loss' });
      game.spin();
      expect(changes(events)).to.eql([-1, 1, -1, -1]);
      expect(requests[1].spinId).to.equal(requests[0].spinId);
      expect(requests[2].spinId).not.to.equal(requests[0].spinId);
    });
  }

  it('gives the credit back when the resolver throws at once', async () => {
    const { game } = await remoteMachine();
    game.resolveSpin = () => JSON.parse('{');
    game.spin();
    await nextEvent(game, 'game-error');
    expect(game.state).to.include({ phase: 'idle', credits: 10 });
  });

  it('gives visitors who share a seed different ids', async () => {
    const ids = [];
    for (let visitor = 0; visitor < 2; visitor++) {
      const { game, requests } = await remoteMachine('register="off" seed="same"');
      game.spin();
      ids.push(requests[0].spinId);
    }
    expect(ids[0]).not.to.equal(ids[1]);
  });

  it('drops an answer that comes after a restart', async () => {
    const { game, requests } = await remoteMachine();
    game.spin();
    game.restart();
    requests[0].resolve({ win: true });
    await timers.pass(3000);
    expect([requests[0].signal.aborted, game.state.credits, game.save().moves]).to.eql([
      true,
      10,
      [],
    ]);
  });

  it('keeps an answer that comes while it is out of the page, and pays on its return', async () => {
    const { game, events, container, requests } = await remoteMachine();
    game.spin();
    game.remove();
    requests[0].resolve({ win: true });
    await timers.pass(3000);
    expect([game.state.phase, timers.pending.size]).to.eql(['spinning', 0]);
    container.append(game);
    await nextEvent(game, 'game-end');
    expect(changes(events)).to.eql([-1, 50]);
  });

  it('pays once when two copies of a stored game ask for the same spin', async () => {
    const [one, two] = [
      await remoteMachine('register="off" persist="pair"'),
      await remoteMachine('register="off" persist="pair"'),
    ];
    for (const { game } of [one, two]) game.spin();
    expect(two.requests[0].spinId).to.equal(one.requests[0].spinId);
    for (const { requests } of [one, two]) requests[0].resolve({ win: true });
    await nextEvent(one.game, 'game-end');
    expect([one.game.state.credits, two.game.state.credits]).to.eql([59, 59]);
    expect(two.game.save().moves).to.have.length(1);
  });

  it("works through its controller in anyone's element", async () => {
    customElements.define(
      'own-slots',
      class extends LitElement {
        slots = new SlotsController(this, { register: false, resolveSpin: () => ({ win: true }) });
      },
    );
    const { game: host } = await mount('<own-slots></own-slots>');
    host.slots.spin();
    expect(await nextEvent(host, 'game-end')).to.include({ outcome: 'win', credits: 59 });
  });
});
