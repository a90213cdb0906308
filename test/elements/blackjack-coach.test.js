import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  buttonNamed,
  click,
  find,
  findAll,
  part,
  parts,
  rendered,
  textOf,
} from '../support/element.js';
import { until } from '../support/players.js';
import { useFastTimers } from '../support/timers.js';
import { choose, statusOf, table } from './blackjack-support.js';

const casino = (attributes) => table(`rules="casino" ${attributes}`);
const labelsOf = (game, selector) => findAll(game, selector).map(textOf);
const focused = (game) => game.shadowRoot.activeElement;

async function noteOf(game) {
  await rendered(game);
  await until(() => find(game, '[part="coach"] .reason'));
  return [...part(game, 'coach').children].map(textOf);
}

async function askForHint(game) {
  await click(part(game, 'hint'));
  await until(() => part(game, 'advised'));
}

async function openChart(game) {
  await choose(game, 'Chart');
  await until(() => part(game, 'chart'));
}

describe('<blackjack-table coach>', () => {
  useFastTimers();

  it('shows the shoe’s own values on request, for that decision only', async () => {
    const { game } = await casino('coach auto-deal stack="10S 10D 6H 7C 2S"');
    expect([part(game, 'coach'), find(game, '.primary')]).to.eql([null, null]);
    await askForHint(game);
    expect(labelsOf(game, '.button')).to.eql([
      'Hit −0.535',
      'Stand −0.541',
      'Double −1.069',
      'Split',
    ]);
    expect(labelsOf(game, '.primary')).to.eql(['Hit −0.535']);
    expect(await noteOf(game)).to.eql([
      'Best play: Hit',
      'Standing wins only 23% of the time, so a card is worth the 61% risk of a bust.',
      'Expected win per chip bet',
    ]);
    expect((await game.advice()).values.stand).to.be.closeTo(-0.540954, 1e-6);
    game.hit();
    await rendered(game);
    expect(findAll(game, '.value, .primary')).to.eql([]);
  });

  it('shows values that differ with enough digits to differ', async () => {
    const { game } = await casino('coach decks="2" soft-17="hit" auto-deal stack="AS 2D 7H 9C"');
    await askForHint(game);
    expect(labelsOf(game, '.value')).to.eql(['+0.0616', '+0.1189', '+0.1195']);
  });

  it('recommends neither answer to insurance, and then says why it loses', async () => {
    const { game } = await casino('coach decks="1" auto-deal stack="9S AD 7H 5C"');
    expect(find(game, '.primary')).to.equal(null);
    await choose(game, 'Insure');
    expect(await noteOf(game)).to.eql([
      'The best play was: No insurance',
      'Only 32.7% of hole cards count ten, and insurance needs one in three.',
      '“Insure” gives up 0.010 per chip bet',
    ]);
  });

  it('judges each decision, and keeps its accuracy in a loaded game', async () => {
    const attributes = 'coach seed="same" stack="5S 6D 4H 10C KS 2D"';
    const { game, events } = await table(attributes);
    game.deal();
    await choose(game, 'Hit');
    expect((await noteOf(game))[0]).to.equal('Hit: the best play');
    await choose(game, 'Hit');
    const [headline, reason, cost] = await noteOf(game);
    expect([headline, reason]).to.eql([
      'The best play was: Stand',
      'A card would bust you 92% of the time, which is too great a risk.',
    ]);
    expect(cost).to.match(/^“Hit” lowers the average result by /);
    expect(events.of('game-move').map(({ best }) => best)).to.eql([undefined, true, false]);

    const { game: later } = await table(attributes);
    later.load(game.save());
    expect(later.state.coach).to.eql({ decisions: 2, best: 1 });
    await rendered(later);
    expect([game, later].map((each) => textOf(part(each, 'accuracy')))).to.eql(['50%', '50%']);
  });

  it('accepts the chart’s play where the exact cards favour another', async () => {
    const { game } = await casino('coach auto-deal stack="10S 4D 2H 9C"');
    game.stand();
    expect(await noteOf(game)).to.eql([
      'Stand: the chart’s play',
      'With these exact cards, “Hit” is slightly better.',
    ]);
    expect(game.state.coach).to.eql({ decisions: 1, best: 1 });
  });

  it('gives advice without the attribute, but no verdict', async () => {
    const { game, events } = await table('stack="KS 6D QH 10C"');
    expect(await game.advice()).to.equal(null);
    game.deal();
    expect((await game.advice()).best).to.equal('stand');
    game.stand();
    expect(events.of('game-move')[1]).not.to.have.property('best');
    expect(game.state).not.to.have.property('coach');
  });

  it('marks the present hand on the chart, and follows it', async () => {
    const { game } = await casino('coach auto-deal stack="AS 4D 7H QC 5S"');
    const marked = () => {
      const cell = find(game, '[part="chart"] [aria-current]');
      const { caption, rows } = cell.closest('table');
      const headings = [caption, cell.parentElement.cells[0], rows[0].cells[cell.cellIndex]];
      return [...headings, cell.querySelector('.unseen')].map(textOf);
    };
    await openChart(game);
    expect(marked()).to.eql(['Soft totals', '18', '4', 'Your hand: Double, or else Stand']);
    game.hit();
    await rendered(game);
    expect(marked()).to.eql(['Totals', '13', '4', 'Your hand: Stand']);
  });

  for (const [width, height] of [
    [320, 480],
    [740, 360],
    [760, 600],
  ]) {
    it(`keeps the chart within ${width} × ${height}, scrolled to the present hand`, async () => {
      const size = `style="width: ${width}px; height: ${height}px"`;
      const { game } = await casino(`${size} coach auto-deal stack="9S 4D 9H QC"`);
      await openChart(game);
      const contains = (outer, inner) => {
        const [big, small] = [outer, inner].map((each) => each.getBoundingClientRect());
        return small.top >= big.top && small.bottom <= big.bottom && small.right <= big.right;
      };
      await until(() => contains(find(game, '.page'), find(game, '.chart [aria-current]')));
      for (const each of [part(game, 'panel'), buttonNamed(game, 'Stand')]) {
        expect(contains(game, each)).to.equal(true);
      }
    });
  }

  it('closes the chart by its button or Escape, and gives the focus back', async () => {
    const { game } = await casino('style="width: 360px" coach decks="infinite"');
    const opener = buttonNamed(game, 'Chart');
    for (const close of [
      () => click(find(game, '[aria-label="Close"]')),
      () => sendKeys({ press: 'Escape' }),
    ]) {
      await openChart(game);
      expect([game.offsetHeight, part(game, 'panel').contains(focused(game))]).to.eql([600, true]);
      await close();
      await until(() => focused(game) === opener);
      expect(part(game, 'panel')).to.equal(null);
    }
  });

  it('opens the review at the end of a game with mistakes, and closes it for the next', async () => {
    const { game } = await casino('coach rounds="1" auto-deal stack="5S 10D 4H 9C"');
    game.stand();
    await until(() => part(game, 'review'));
    expect(textOf(part(game, 'mistake'))).to.include('You chose: Stand Best play: Hit');
    game.restart();
    await rendered(game);
    expect(part(game, 'review')).to.equal(null);
  });
});

describe('<blackjack-table drill>', () => {
  const timers = useFastTimers();

  it('speaks of no chips, as nothing is bet', async () => {
    const { game } = await casino('drill="A 2 v 5, 10 6 v 10"');
    game.deal();
    await rendered(game);
    await choose(game, 'Stand');
    expect((await noteOf(game)).at(-1)).to.match(/^“Stand” lowers the average result by 0\.\d+$/);
  });

  it('asks, judges and explains, with no bets and no button recommended', async () => {
    const { game, events } = await casino('drill="A 2 v 5, 10 6 v 10"');
    expect(statusOf(game)).to.equal('Find the best play for each hand.');
    game.deal();
    await rendered(game);
    expect([statusOf(game), textOf(part(game, 'round'))]).to.eql(['What is the best play?', '1/2']);
    expect([part(game, 'chips'), find(game, '.primary')]).to.eql([null, null]);
    await choose(game, 'Double');
    expect([statusOf(game), ...(await noteOf(game))]).to.eql([
      'Right!',
      'Double: the best play',
      'With one more card this hand is the favourite, so it is worth twice the bet.',
    ]);
    expect(events.of('game-move')[1].best).to.equal(true);
  });

  it('reviews each mistake once, the costliest first, and finishes on its score', async () => {
    const { game } = await casino('drill="10 6 v 10, 6 5 v 6, 6 K v Q, K Q v 5"');
    while (game.deal()) game.stand();
    await until(() => part(game, 'review'));
    const headings = parts(game, 'mistake').map((item) =>
      [...item.querySelectorAll('.situation > b, .times')].map(textOf).join(' '),
    );
    expect(headings).to.eql(['6·5 against 6', '10·6 against 10 ×2']);
    expect(game.summary).to.equal('Blackjack\nRight in 1 of 4 decisions.\n❌❌❌🟩');
  });

  it('offers its missed hands again, also after a reload, and keeps its grade', async () => {
    localStorage.clear();
    const attributes = 'drill="10 6 v 10, K Q v 5, 6 K v Q" persist="misses" history';
    const { game: first } = await casino(attributes);
    while (first.deal()) first.stand();
    await until(() => part(first, 'practise'));
    const kept = ({ result, summary, stats }) => ({ result, summary, stats });
    const before = kept(first);
    first.remove();

    const { game, events } = await casino(attributes);
    await until(() => part(game, 'practise'));
    await choose(game, 'Practise the misses (1)');
    expect([textOf(part(game, 'round')), part(game, 'summary')]).to.eql(['0/1', null]);
    await choose(game, 'Stand');
    expect(statusOf(game)).to.equal('Not this time. This hand will come back.');
    await choose(game, 'Next hand');
    await choose(game, 'Hit');
    expect((await noteOf(game))[0]).to.equal('Hit: the best play');
    await choose(game, 'See the result');
    expect(textOf(part(game, 'review'))).to.include('Right in 1 of 3 decisions.');
    expect([kept(game), events.of('game-end')]).to.eql([before, []]);
  });

  it('goes straight to the result from a practice that was reloaded halfway', async () => {
    localStorage.clear();
    const attributes = 'drill="10 6 v 10" persist="halfway"';
    const { game: first } = await casino(attributes);
    while (first.deal()) first.stand();
    await until(() => part(first, 'practise'));
    await choose(first, 'Practise the misses (1)');
    first.remove();

    const { game } = await casino(attributes);
    await choose(game, 'Hit');
    await until(() => buttonNamed(game, 'See the result'));
    game.stopPractice();
    await until(() => part(game, 'summary'));
    expect(labelsOf(game, '[part~=summary] button')).to.include('See the game');
  });

  it('leaves time to read the last explanation, and then gives 3 of 8 as one figure', async () => {
    const { game } = await casino(`drill="${Array(8).fill('10 6 v 10')}"`);
    while (game.deal()) game[game.state.round > 3 ? 'stand' : 'hit']();
    await timers.pass(8000);
    expect([part(game, 'ending'), (await noteOf(game)).length]).to.eql([null, 3]);
    await until(() => part(game, 'ending'));
    expect(textOf(part(game, 'accuracy'))).to.equal('38%');
    expect(textOf(part(game, 'ending'))).to.include('38%');
  });

  it('promises a missed hand’s return in an open drill, whose review is a press away', async () => {
    const { game } = await casino('drill="hard" seed="lesson" auto-deal');
    expect(game.state.hands[0].total).to.equal(17);
    game.hit();
    await rendered(game);
    expect(statusOf(game)).to.equal('Not this time. This hand will come back.');
    await choose(game, 'Review');
    expect(parts(game, 'mistake')).to.have.length(1);
    game.deal();
    await rendered(game);
    expect(part(game, 'panel')).to.equal(null);
  });
});
