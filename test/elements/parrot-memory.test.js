import { aTimeout, expect, nextFrame, waitUntil } from '@open-wc/testing';
import '../../src/entries/define/parrot-memory.ts';
import {
  buttonNamed,
  click,
  find,
  findAll,
  mount,
  part,
  press,
  timeToRead,
  rendered,
  textOf,
} from '../support/element.js';
import { cards, eventually, laidOut, pairsOf, solve, statuses } from './parrot-memory-support.js';

const memory = (attributes) => mount(`<parrot-memory seed="jungle" ${attributes}></parrot-memory>`);
const focused = (game) => game.shadowRoot.activeElement;
const PARROT_NAMES = /pirate|chef|painter|rocker|\bdj\b|unicorn|samba/i;

describe('<parrot-memory>', () => {
  it('is played by clicks, in Portuguese, from the question to the win and back', async () => {
    const { game, events } = await memory('lang="pt-BR"');
    const offered = findAll(game, '[part=prompt] button').map(textOf);
    expect(offered).to.eql(['4', '6', '8', '10', '12', '14']);
    await click(buttonNamed(game, '4'));
    for (const index of pairsOf(game).flat()) await click(cards(game)[index]);

    const { seconds } = game.state;
    expect(textOf(part(game, 'status'))).to.include(`Você ganhou em 4 jogadas! Levou ${seconds}`);
    expect(events.of('game-end')).to.have.length(1);
    expect(events.of('game-end')[0]).to.include({ outcome: 'win', moves: 4, cards: 4, seconds });
    await click(buttonNamed(game, 'sim'));
    expect(game.state).to.deep.include({ phase: 'setup', moves: 0, seconds: 0, cards: [] });
  });

  it('leaves the finished board and a way to start again after a no', async () => {
    const { game } = await memory('cards="4"');
    solve(game);
    await rendered(game);
    await click(buttonNamed(game, 'no'));
    expect(statuses(game)).to.eql(Array(4).fill('matched'));
    expect(part(game, 'prompt') === null).to.equal(true);
    await click(buttonNamed(game, 'Play again'));
    expect(game.state).to.include({ phase: 'playing', round: 2 });
  });

  it('leaves a wrong pair up for a second, and takes no move meanwhile', async () => {
    const { game, events } = await memory('cards="6"');
    const [[a], [b], [c]] = pairsOf(game);
    const start = performance.now();
    expect([game.flip(a), game.flip(b), game.flip(c)]).to.eql([true, true, false]);
    expect([statuses(game)[a], statuses(game)[b], game.state.moves]).to.eql(['up', 'up', 2]);
    expect(events.types.slice(-3)).to.eql(['game-move', 'pair-miss', 'state-change']);
    expect(events.of('pair-miss')[0].indexes).to.eql([a, b]);

    await eventually(() => !statuses(game).includes('up'));
    expect(performance.now() - start).to.be.at.least(990);
    expect(events.at(-1).state.cards[a]).to.eql({ status: 'down', face: null });
    expect(game.flip(c)).to.equal(true);
  });

  it('tells of the last pair before the end of the round', async () => {
    const { game, events } = await memory('cards="4"');
    solve(game);
    expect(events.types.slice(-4)).to.eql(['game-move', 'pair-match', 'game-end', 'state-change']);
    expect(events.of('pair-match').map(({ indexes }) => indexes)).to.eql(pairsOf(game));
  });

  it('has a face in the DOM only while its card is up or turning back', async () => {
    const { game } = await memory('cards="14" flip-delay="20"');
    const markup = () => find(game, '.base').innerHTML;
    const alike = cards(game).map((card) => card.innerHTML);
    expect(new Set(alike).size).to.equal(1);
    expect(markup()).not.to.match(PARROT_NAMES);

    const [[a], [b]] = pairsOf(game);
    game.flip(a);
    game.flip(b);
    await new Promise((resolve) => game.addEventListener('state-change', resolve));
    await rendered(game);
    expect(cards(game)[a].getAttribute('aria-label')).to.equal(`Card ${a + 1}, face down`);
    expect(findAll(game, '[inert] .parrot')).to.have.length(2);
    await eventually(() => !PARROT_NAMES.test(markup()));
  });

  it('leaves nothing of a wrong pair behind on a restart', async () => {
    const { game } = await memory('cards="4" flip-delay="60000"');
    for (const [index] of pairsOf(game)) game.flip(index);
    await rendered(game);
    await click(buttonNamed(game, 'Start over'));
    expect(findAll(game, '.parrot')).to.have.length(0);
    expect([game.state.moves, game.flip(0)]).to.eql([0, true]);
  });

  it('asks before starting over would lose a pair, and a second Enter says no', async () => {
    const { game } = await memory('cards="6"');
    const [pair, [other]] = pairsOf(game);
    for (const index of pair) game.flip(index);
    await rendered(game);
    buttonNamed(game, 'Start over').focus();
    await press('Enter');
    expect([textOf(focused(game)), game.state.moves]).to.eql(['No', 2]);

    game.flip(other);
    await rendered(game);
    await timeToRead();
    await click(buttonNamed(game, 'Start over'));
    await timeToRead();
    await click(buttonNamed(game, 'Yes'));
    expect(statuses(game)).to.eql(Array(6).fill('down'));
  });

  it('moves down and up to the card that is there, in a centred last row too', async () => {
    const { game } = await memory('cards="14" style="width:360px"');
    await laidOut(game);
    const leftOf = (index) => cards(game)[index].offsetLeft;
    expect([leftOf(12), leftOf(13)]).to.eql([leftOf(9), leftOf(10)]);
    const visited = [];
    cards(game)[9].focus();
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowUp', 'ArrowUp']) {
      await press(key);
      visited.push(cards(game).indexOf(focused(game)));
    }
    expect(visited).to.eql([12, 12, 13, 10, 6]);
  });

  it('is played by keyboard alone, naming each card, and never loses focus', async () => {
    const { game } = await memory('');
    buttonNamed(game, '4').focus();
    await press('Enter');
    expect(cards(game).filter((card) => card.tabIndex === 0)).to.have.length(1);
    expect(focused(game) === cards(game)[0]).to.equal(true);
    for (const index of pairsOf(game).flat()) {
      await press('Home', ...Array(index).fill('ArrowRight'), ' ');
      const said = `Card ${index + 1}, ${game.state.cards[index].face} parrot`;
      expect(textOf(find(game, '.narration')).toLowerCase()).to.equal(said.toLowerCase());
    }
    await press('Tab', 'Enter');
    expect(textOf(focused(game))).to.equal('4');
  });

  it('moves focus from a no to playing again, and from there to the first card', async () => {
    const { game } = await memory('cards="4"');
    cards(game)[3].focus();
    solve(game);
    await rendered(game);
    await press('Tab', 'Tab', 'Enter');
    expect(textOf(focused(game))).to.equal('Play again');
    await timeToRead();
    await press('Enter');
    expect(cards(game).indexOf(focused(game))).to.equal(0);
  });

  it('gives each parrot a dance of its own that ends within five seconds', async () => {
    const { game } = await memory('cards="all"');
    solve(game);
    await rendered(game);
    const dances = findAll(game, '.parrot').map((parrot) =>
      JSON.stringify(parrot.getAnimations({ subtree: true }).map((a) => a.effect.getKeyframes())),
    );
    expect(new Set(dances).size).to.equal(7);
    for (const { effect } of game.shadowRoot.getAnimations()) {
      expect(effect.getComputedTiming().endTime).to.be.below(5000);
    }
  });

  it('turns both sides of a card in perspective, from a table with nothing 3D on it', async () => {
    const { game } = await memory('cards="4"');
    const [front, back] = ['.front', '.back'].map((side) => find(game, side));
    const { transform, backfaceVisibility } = getComputedStyle(back);
    expect([transform, backfaceVisibility]).to.eql(['none', 'visible']);
    expect(front.getClientRects()).to.have.length(0);
    await nextFrame();

    game.flip(0);
    await rendered(game);
    const [facing, away] = [front, back].map((side) => {
      const [turn] = side.getAnimations();
      turn.pause();
      turn.currentTime = 70;
      return new DOMMatrix(getComputedStyle(side).transform);
    });
    // A third of the way round, the back still faces the player, and one edge is the nearer.
    expect(away.m11).to.be.within(0.2, 0.8);
    expect(facing.m11).to.be.closeTo(-away.m11, 0.01);
    expect(Math.abs(away.m14)).to.be.above(0);
    expect(getComputedStyle(back).backfaceVisibility).to.equal('hidden');
  });

  it('starts the first screen dancing once it is seen, and stops when it leaves the page', async () => {
    const { game } = await memory('style="margin-top: 300vh"');
    const dances = () => find(game, '.parrot[data-parrot=pirate]').getAnimations();
    await nextFrame();
    await nextFrame();
    expect(dances()).to.eql([]);

    game.scrollIntoView();
    await waitUntil(() => dances().length, 'the parrots dance', { timeout: 10_000 });
    const [dance] = dances();
    game.remove();
    expect(dance.playState).to.equal('idle');
  });

  for (const count of [null, 4, 6, 8, 10, 12, 14]) {
    it(`fits ${count ?? 'no'} cards in 600 px, well shaped, at any width`, async () => {
      const { game } = await memory('lang="pt-BR" style="max-width:none"');
      game.cards = count;
      await rendered(game);
      for (const width of [280, 360, 440, 600, 768, 1400]) {
        game.style.width = `${width}px`;
        await laidOut(game);
        const where = `${count} cards at ${width} px`;
        expect([game.offsetHeight, game.scrollWidth], where).to.eql([600, width]);
        if (!count) continue;
        const board = part(game, 'board').getBoundingClientRect();
        const last = cards(game).at(-1).getBoundingClientRect();
        expect(last.bottom, where).to.be.at.most(board.bottom + 1);
        expect(last.width, where).to.be.at.least(56);
        expect(last.height / last.width, where).to.be.within(1.1, 1.31);
      }
    });
  }

  it('sums the boards in its summary, and offers no restart', async () => {
    const { game } = await memory('cards="4" rounds="2"');
    expect(buttonNamed(game, 'Start over') === undefined).to.equal(true);
    solve(game);
    game.deal(6);
    solve(game);
    expect(game.summary).to.match(/^Parrot Memory\n10 moves in \d+s\n🟩🟩$/u);
    expect([game.again(), game.deal(4)]).to.eql([false, false]);
  });
});

describe("<parrot-memory>'s clock", () => {
  const { now } = performance;
  let time;
  beforeEach(() => {
    time = 0;
    performance.now = () => time;
  });
  afterEach(() => (performance.now = now));

  it('counts from the deal to the win, and is recorded before the flips', async () => {
    const { game } = await memory('');
    time += 5000;
    game.deal(4);
    const [first, ...rest] = pairsOf(game).flat();
    time += 3500;
    game.flip(first);
    time += 4000;
    for (const index of rest) game.flip(index);
    time += 9000;
    expect(game.state.seconds).to.equal(7);
    expect(game.save().moves.slice(1, 4)).to.eql([
      { type: 'clock', seconds: 3 },
      { type: 'flip', index: first },
      { type: 'clock', seconds: 7 },
    ]);
  });

  it('pauses only while the element is out of the page', async () => {
    const { game, container } = await memory('cards="4"');
    time += 1600;
    game.remove();
    time += 60_000;
    container.append(game);
    game.hidden = true;
    time += 1600;
    expect(game.state.seconds).to.equal(3);
  });

  it('waits for the first card of each board with clock-start="flip"', async () => {
    const { game } = await memory('cards="4" clock-start="flip"');
    for (let board = 0; board < 2; board++) {
      time += 90_000;
      expect(game.state.seconds).to.equal(0);
      const [first, ...rest] = pairsOf(game).flat();
      game.flip(first);
      time += 4000;
      for (const index of rest) game.flip(index);
      expect(game.result.seconds).to.equal(4);
      game.again();
    }
  });

  it('is neither shown nor told with timer="off"', async () => {
    const { game } = await memory('cards="4" rounds="1" timer="off"');
    time += 7000;
    solve(game);
    await rendered(game);
    expect(textOf(find(game, '.base'))).not.to.match(/time|second|7s/i);
    expect(game.summary).to.include('\n4 moves\n');
  });

  it('goes on from a loaded record', async () => {
    const { game } = await memory('cards="4"');
    time += 12_000;
    const record = game.save();
    game.restart();
    expect(game.state.seconds).to.equal(0);
    game.load(record);
    time += 1000;
    expect(game.state.seconds).to.equal(13);
  });

  it('ticks with no event, and only on screen', async () => {
    const { game, events, container } = await memory('cards="4"');
    const heard = events.length;
    time += 2000;
    await eventually(() => textOf(part(game, 'clock')) === '2s');

    container.style.marginTop = '300vh';
    await new Promise((resolve) => new IntersectionObserver(resolve).observe(game));
    await nextFrame();
    time += 2000;
    await aTimeout(1200);
    expect(textOf(part(game, 'clock'))).to.equal('2s');
    container.style.marginTop = '';
    await eventually(() => textOf(part(game, 'clock')) === '4s');
    game.heading = 'Later';
    await rendered(game);
    expect(events.types.slice(heard)).to.eql([]);
  });
});
