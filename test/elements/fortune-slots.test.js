import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../src/entries/define/fortune-slots.ts';
import {
  buttonNamed,
  click,
  find,
  findAll,
  mount,
  part,
  parts,
  press,
  rendered,
  textOf,
} from '../support/element.js';
import { nextEvent, until } from '../support/players.js';
import { useFastTimers } from '../support/timers.js';

// The first spin of one seed has three diamonds on a diagonal; that of the other has no line.
const WINS = 'seed="lucky-275"';
const LOSES = 'seed="fair"';

const machine = (attributes = '', children = '') =>
  mount(`<fortune-slots register="off" ${attributes}>${children}</fortune-slots>`);
const status = (game) => textOf(part(game, 'status'));
const shownGrid = (game) =>
  [0, 3, 6, 1, 4, 7, 2, 5, 8].map((at) => textOf(parts(game, 'reel')[at]));
const changes = (events) =>
  events.of('credits-change').map(({ credits, change }) => [change, credits]);
const focused = (game) => game.shadowRoot.activeElement;

async function spinToEnd(game) {
  const ended = nextEvent(game, 'game-end');
  expect(game.spin()).to.equal(true);
  await ended;
  await rendered(game);
}

describe('<fortune-slots> registration', () => {
  it('names each refusal beside its field, keeps what was typed, and then welcomes', async () => {
    const { game, events } = await mount('<fortune-slots lang="pt-BR"></fortune-slots>');
    expect([game.state.phase, game.spin(), game.addCredits(1)]).to.eql(['register', false, false]);
    await click(find(game, '#name'));
    await sendKeys({ type: 'Ana' });
    await press('Tab');
    await sendKeys({ type: '(11) 98765-432' });
    await press('Enter');
    expect(findAll(game, '.fault').map(textOf)).to.eql([
      'Falta o sobrenome.',
      'Use 11 dígitos, com DDD.',
    ]);
    expect(focused(game).value).to.equal('Ana');

    await press('End');
    await sendKeys({ type: '  Souza' });
    await press('Tab', 'End', '1', 'Enter');
    expect(textOf(part(game, 'greeting'))).to.equal('Boas-vindas, Ana Souza!');
    expect(textOf(focused(game))).to.equal('Girar');
    expect(events.of('player-register')).to.eql([
      { type: 'player-register', game: 'fortune-slots', name: 'Ana Souza', phone: '11987654321' },
    ]);
    expect([events.of('game-move'), game.save().moves]).to.eql([[], []]);
  });

  it("keeps what is typed from the page's shortcuts", async () => {
    const { game, container } = await mount('<fortune-slots></fortune-slots>');
    container.addEventListener('keydown', (event) => {
      if (event.key === 's' && !event.target.matches('input')) event.preventDefault();
    });
    await click(find(game, '#name'));
    await sendKeys({ type: 'Luis Reis' });
    expect(find(game, '#name').value).to.equal('Luis Reis');
  });

  it("waits for the author's own fields to be valid", async () => {
    const { game } = await mount(`<fortune-slots phone="off">
      <label slot="register"><input type="checkbox" required> I agree</label>
    </fortune-slots>`);
    expect(findAll(game, 'input')).to.have.length(1);
    expect(game.signUp('Ana Souza')).to.equal(false);
    game.querySelector('input').checked = true;
    expect([game.signUp('Ana Souza'), game.signUp('Rui Lima')]).to.eql([true, false]);
  });

  it("is sent by Enter in the author's own field, and focus goes on to the machine", async () => {
    const { game } = await mount(`<fortune-slots phone="off">
      <input slot="register" aria-label="Town" required>
    </fortune-slots>`);
    await click(find(game, '#name'));
    await sendKeys({ type: 'Ana Souza' });
    await press('Tab', 'X', 'Enter');
    expect(game.state.phase).to.equal('idle');
    expect(textOf(focused(game))).to.equal('Spin');
  });

  it('keeps the player through a restart, and shows a name as text', async () => {
    const { game } = await mount('<fortune-slots phone="any"></fortune-slots>');
    game.signUp('Ana Souza', '+44 20 7946 0958');
    game.restart();
    await rendered(game);
    expect(textOf(part(game, 'greeting'))).to.equal('Welcome, Ana Souza!');
    game.playerName = '<b>Ana</b> Souza';
    await rendered(game);
    expect(textOf(part(game, 'greeting'))).to.equal('Welcome, <b>Ana</b> Souza!');
  });

  it('wishes luck to a player who was asked for no name', async () => {
    const { game } = await mount('<fortune-slots ask="email"></fortune-slots>');
    game.signUp({ email: 'ana@example.com' });
    await rendered(game);
    expect(textOf(part(game, 'greeting'))).to.equal('Good luck!');
  });

  it('is skipped once the page names the player', async () => {
    const { game, events } = await mount('<fortune-slots></fortune-slots>');
    game.playerName = 'Ana';
    await rendered(game);
    expect(events.of('state-change').at(-1).state.phase).to.equal('idle');
    expect(textOf(part(game, 'greeting'))).to.equal('Welcome, Ana!');
  });
});

describe('<fortune-slots> spins', () => {
  const timers = useFastTimers(10);

  it('shows the cost at once, and the prize only when the reels stop', async () => {
    const { game, events } = await machine(WINS);
    const opening = shownGrid(game);
    events.length = 0;
    const ended = nextEvent(game, 'game-end');
    expect([game.spin(), game.spin()]).to.eql([true, false]);
    await rendered(game);
    expect(game.state).to.deep.include({ phase: 'spinning', credits: 9, grid: null, lines: [] });
    expect([textOf(part(game, 'credits')), shownGrid(game)]).to.eql(['9', opening]);
    expect(game.save().moves).to.eql([{ type: 'spin' }]);

    const lines = [{ cells: [0, 4, 8], symbol: '💎' }];
    expect(await ended).to.deep.include({ outcome: 'win', prize: 50, credits: 59, lines });
    await rendered(game);
    expect(events.types).to.eql([
      ...['game-move', 'game-start', 'credits-change', 'state-change'],
      ...['credits-change', 'game-end', 'state-change'],
    ]);
    expect(changes(events)).to.eql([
      [-1, 9],
      [50, 59],
    ]);
    expect([status(game), shownGrid(game)]).to.eql(['You won 50 credits!', game.state.grid]);
    expect([findAll(game, '.lit').length, findAll(game, '.line').length]).to.eql([3, 1]);
    expect(part(game, 'fireworks').width).to.be.above(0);
  });

  it('stops the columns one by one, from the left', async () => {
    const { game } = await machine(LOSES);
    const seen = new Set();
    const strips = findAll(game, '.strip');
    const look = () => seen.add(strips.map((each) => +each.matches('.rolling')).join(''));
    new MutationObserver(look).observe(game.shadowRoot, { subtree: true, attributes: true });
    await spinToEnd(game);
    expect([...seen]).to.eql(['111', '011', '001', '000']);
    expect([status(game), part(game, 'fireworks').width]).to.eql(['No luck this time.', 0]);
  });

  it('takes credits in mid-spin without giving the result away', async () => {
    const { game, events } = await machine(WINS);
    const ended = nextEvent(game, 'game-end');
    game.spin();
    expect(game.addCredits(10)).to.equal(true);
    expect(game.state).to.include({ phase: 'spinning', credits: 19, grid: null });
    expect((await ended).credits).to.equal(69);
    expect(changes(events)).to.eql([
      [-1, 9],
      [10, 19],
      [50, 69],
    ]);
  });

  it('stands still out of the page, and then pays once', async () => {
    const { game, events, container } = await machine(WINS);
    game.spin();
    game.remove();
    await timers.pass(3000);
    expect([game.state.phase, timers.pending.size]).to.eql(['spinning', 0]);
    container.append(game);
    await nextEvent(game, 'game-end');
    expect(changes(events)).to.eql([
      [-1, 9],
      [50, 59],
    ]);
  });

  it('leaves nothing of a spin behind after a restart', async () => {
    const { game, events } = await machine(WINS);
    game.spin();
    game.restart();
    await timers.pass(3000);
    expect(game.state).to.include({ phase: 'idle', credits: 10, grid: null, round: 0 });
    expect(events.of('game-end')).to.eql([]);
  });

  it('points to the top-up when the credits are gone', async () => {
    const { game } = await machine(`${LOSES} lang="pt" start-credits="1"`);
    const ended = nextEvent(game, 'game-end');
    await click(buttonNamed(game, 'Girar'));
    await ended;
    await rendered(game);
    expect(status(game)).to.include('Recarregar Créditos');
    expect([part(game, 'spin').getAttribute('aria-disabled'), game.spin()]).to.eql(['true', false]);
  });

  it('gives a form the result and the player', async () => {
    const { game, container } = await mount(
      `<form><fortune-slots name="spin" rounds="1" ${WINS}></fortune-slots></form>`,
      'fortune-slots',
    );
    game.signUp('Ana Souza', '11 98765-4321');
    await spinToEnd(game);
    expect(JSON.parse(new FormData(container.firstChild).get('spin'))).to.deep.include({
      prize: 50,
      final: true,
      grade: null,
      player: { name: 'Ana Souza', phone: '11987654321' },
    });
  });

  it("rolls the author's own symbols, and opens on no line however few they are", async () => {
    const { game } = await machine('seed="own"', '<b>A</b><b data-weight="0,5">B</b>');
    await spinToEnd(game);
    expect(shownGrid(game)).to.eql(game.state.grid);
    expect(new Set(game.state.grid)).to.eql(new Set('AB'));

    for (const count of [2, 3, 4, 5]) {
      game.faces = [...'ABCDE'].slice(0, count);
      await rendered(game);
      const line = /^(...)*(.)\2\2|(.)..\3..\3|^(.)...\4...\4|^..(.).\5.\5/;
      expect(shownGrid(game).join('')).to.have.length(9).and.not.match(line);
    }
  });

  it('reads symbols through what editors and plugins leave around them', async () => {
    const { game, events } = await machine(
      '',
      `<p lang="pt"><b><i data-pair="a">um</i> <i data-pair="b">dois</i></b></p>
      <noscript><img src="lazy.png" alt="Lazy"></noscript><img src="" alt=""><img><b>three</b>`,
    );
    expect(game.faces.map(({ text, lang }) => [text, lang])).to.eql([
      ['um', 'pt'],
      ['dois', 'pt'],
      ['three', undefined],
    ]);
    expect(events.of('game-error')).to.eql([]);
  });

  it('opens the pay lines beside the exact odds', async () => {
    const { game } = await machine();
    await click(find(game, '[aria-expanded]'));
    expect(part(game, 'odds').querySelectorAll('svg')).to.have.length(8);
    expect(textOf(part(game, 'odds')))
      .to.include('5.43%')
      .and.include('271%');
    expect(game.odds.win).to.be.closeTo(0.05427578, 1e-8);
  });
});

describe('<fortune-slots> top-up', () => {
  it('adds credits from a modal that says it is a simulation, unless the page objects', async () => {
    const { game, events } = await machine('lang="pt-BR"');
    await click(buttonNamed(game, 'Recarregar Créditos'));
    const dialog = part(game, 'dialog');
    await Promise.all(dialog.getAnimations().map(({ finished }) => finished));
    expect(dialog.matches(':modal')).to.equal(true);
    expect(textOf(dialog)).to.include('simulação');
    await click(buttonNamed(game, '+50 créditos'));
    game.addEventListener('topup-request', (event) => event.preventDefault());
    await click(buttonNamed(game, '+100 créditos'));
    game.addCredits(1);
    expect(events.of('topup-request').map(({ amount }) => amount)).to.eql([50, 100]);
    expect(changes(events)).to.eql([
      [50, 60],
      [1, 61],
    ]);
    await click(buttonNamed(game, 'Fechar'));
    expect(dialog.open).to.equal(false);
  });

  it("closes on Escape, leaves the page's own dialog open and gives focus back", async () => {
    const { game, container } = await mount(
      '<dialog><fortune-slots register="off"></fortune-slots></dialog>',
      'fortune-slots',
    );
    const outer = container.firstChild;
    const heard = [];
    outer.addEventListener('keydown', ({ key }) => heard.push(key));
    outer.showModal();
    part(game, 'topup').focus();
    await press('Enter');
    expect(part(game, 'dialog').open).to.equal(true);
    await press('Escape');
    await until(() => !part(game, 'dialog').open);
    expect([outer.open, heard, textOf(focused(game))]).to.eql([true, [], 'Top up credits']);
  });

  it('is closed when the element is moved, and absent when turned off', async () => {
    const { game, container } = await machine('start-credits="0"');
    await click(part(game, 'topup'));
    container.append(game);
    expect(part(game, 'dialog').open).to.equal(false);
    game.topup = 'off';
    await rendered(game);
    expect([parts(game, 'topup').length, status(game)]).to.eql([0, 'Not enough credits.']);
  });
});
