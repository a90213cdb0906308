import { expect, fixture } from '@open-wc/testing';
import { html, LitElement } from 'lit';
import { BlackjackController } from '../../src/games/blackjack-table/index.ts';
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
import { nextEvent, until } from '../support/players.js';
import { useFastTimers } from '../support/timers.js';
import { choose, statusOf, table, totalOf, untilEnded, watch } from './blackjack-support.js';

const casino = (attributes) => table(`rules="casino" ${attributes}`);
const chipsOf = (game) => textOf(part(game, 'chips'));
const chip = (game, amount) => parts(game, 'chip').find((each) => textOf(each) === `${amount}`);
const dealLabel = (game) => textOf(find(game, '.primary'));

describe('<blackjack-table rules="casino">', () => {
  useFastTimers();

  it('builds a bet from chips, pays only once the result shows, and repeats the bet', async () => {
    const { game, events } = await casino('stack="KS 9D QH 3C 6S 5S 5H 5D 5C"');
    const chips = watch(game, () => `${chipsOf(game)} against ${parts(game, 'card').length} cards`);
    for (const amount of [50, 10, 10]) await click(chip(game, amount));
    await choose(game, 'Deal for 70');
    await choose(game, 'Stand');
    await untilEnded(game, events);
    expect(chips.slice(-3)).to.eql([
      '930 against 4 cards',
      '930 against 5 cards',
      '1,070 against 5 cards',
    ]);
    expect(statusOf(game)).to.equal('You win! +70 chips Place your bet.');
    await choose(game, 'Deal for 70');
    expect(game.state.hands[0].bet).to.equal(70);
  });

  it('keeps the bet within the limit and the player’s chips, and clears it', async () => {
    const { game } = await casino('start-chips="75"');
    for (const amount of [100, 50, 50]) await click(chip(game, amount));
    expect(dealLabel(game)).to.equal('Deal for 75');
    await click(find(game, '[aria-label="Clear the bet"]'));
    expect(dealLabel(game)).to.equal('Deal for 10');
  });

  it('answers even a first chip that equals the bet on offer, until the player leaves', async () => {
    const { game } = await casino('');
    const said = watch(game, () => statusOf(game));
    await click(chip(game, 10));
    await click(find(game, '[aria-label="Clear the bet"]'));
    await click(chip(game, 50));
    await choose(game, 'Leave');
    expect(said).to.eql([
      'Bet: 10 Place your bet.',
      'Place your bet.',
      'Bet: 50 Place your bet.',
      'The game is over',
    ]);
  });

  it('forgets a bet that was built in another game', async () => {
    const { game } = await casino('seed="same"');
    await click(chip(game, 100));
    game.restart();
    await rendered(game);
    expect(dealLabel(game)).to.equal('Deal for 10');
  });

  it('plays four split hands at 360 px, marking each in turn', async () => {
    const { game, events } = await casino(
      'style="width: 360px" auto-deal stack="8S 10D 8H 8C 8D 8C KS 10H JD 9H"',
    );
    for (let split = 0; split < 3; split++) await choose(game, 'Split');
    expect(buttonNamed(game, 'Split').getAttribute('aria-disabled')).to.equal('true');
    for (const index of [0, 1, 2, 3]) {
      await until(() => statusOf(game) === `Hand ${index + 1} of 4: your move.`);
      expect(findAll(game, '[aria-current]')).to.eql([parts(game, 'hand')[index]]);

      await choose(game, 'Stand');
    }
    await untilEnded(game, events);
    expect(parts(game, 'hand').map(totalOf)).to.eql([18, 18, 18, 17]);
    expect(events.of('game-end')[0]).to.include({ outcome: 'loss', net: -10 });
    expect(game.offsetHeight).to.equal(600);
    for (const card of parts(game, 'card')) expect(card.offsetWidth).to.be.at.least(44);
  });

  it('shows exact chips until a bet is paid', async () => {
    const { game } = await casino(
      'start-chips="3" min-bet="3" blackjack-pays="6:5" stack="AS 9D KH 8C"',
    );
    game.deal();
    await rendered(game);
    expect([game.game.shown.chips, game.state.chips]).to.eql([0, 6.6]);
  });

  it('keeps each word whole on five buttons at 280 px', async () => {
    const { game } = await casino(
      'style="width: 280px" surrender-rule="late" auto-deal stack="8S 10D 8H 7C"',
    );
    game.messages = { hit: 'ヒット', stand: 'スタンド', split: 'スプリット', surrender: '降参' };
    await rendered(game);
    const range = document.createRange();
    for (const button of findAll(game, '[part="prompt"] button')) {
      range.selectNodeContents(button);
      const { height, width } = range.getBoundingClientRect();
      expect(height, textOf(button)).to.be.below(20);
      expect(width, textOf(button)).to.be.below(button.offsetWidth);
    }
  });

  it('keeps a press that was meant for one split hand from playing the next', async () => {
    const { game } = await casino('auto-deal stack="8S 10D 8H 9C KS QH 2D"');
    game.split();
    for (let presses = 0; presses < 2; presses++) {
      await rendered(game);
      buttonNamed(game, 'Hit').click();
    }
    expect(game.state.hands.map(({ total }) => total)).to.eql([28, 10]);
  });

  it('offers insurance under an ace, and pays it 2 to 1', async () => {
    const { game, events } = await casino('auto-deal stack="9S AD 9H KC"');
    expect(statusOf(game)).to.equal('Insurance for 5? It pays 2 to 1.');
    await choose(game, 'Insure');
    await untilEnded(game, events);
    expect([chipsOf(game), events.of('game-end')[0].net]).to.eql(['1,000', 0]);
    expect(statusOf(game)).to.match(/^The insurance pays!/);
  });

  it('says when the dealer has no natural, and plays on', async () => {
    const { game } = await casino('auto-deal stack="9S AD 9H 5C"');
    await choose(game, 'No insurance');
    expect(statusOf(game)).to.equal('The computer has no blackjack. Your move.');
  });

  it('offers a broke player a fresh start', async () => {
    const { game } = await casino('start-chips="10" stack="10S JD 7H QC"');
    await choose(game, 'Deal for 10');
    await choose(game, 'Stand');
    await choose(game, 'Start afresh');
    expect(game.state).to.include({ phase: 'idle', chips: 10, round: 0 });
  });

  it('prints its own rules on the felt', async () => {
    const { game } = await casino('blackjack-pays="6:5" soft-17="hit" decks="1" max-bet="50"');
    const print = textOf(part(game, 'table'));
    for (const rule of ['pays 6 to 5', 'hits soft 17', '1 deck ', 'Bets 10–50'])
      expect(print).to.include(rule);
  });

  it('has a controller that plays casino rules in any Lit element', async () => {
    class OwnTable extends LitElement {
      game = new BlackjackController(this, { rules: 'casino', stack: '6S 9D 5H 8C KS' });
      render = () => html`${this.game.shown.chips}`;
    }
    customElements.define('own-table', OwnTable);
    const host = await fixture('<own-table></own-table>');
    const ended = nextEvent(host, 'game-end');
    expect([host.game.deal(25), host.game.double()]).to.eql([true, true]);
    expect(await ended).to.include({ outcome: 'win', net: 50 });
    expect(textOf(host.shadowRoot)).to.equal('1050');
  });
});

describe('<blackjack-table coach>', () => {
  useFastTimers();

  it('shows the values on request, for that decision only', async () => {
    const { game } = await casino('coach auto-deal stack="10S 10D 6H 7C 2S"');
    expect(part(game, 'coach')).to.equal(null);
    await click(part(game, 'hint'));
    // Standing on 16 against a ten is worth -0.540430 with an infinite deck.
    expect(buttonNamed(game, 'Stand −0.540')).to.be.an.instanceOf(HTMLButtonElement);
    expect(textOf(part(game, 'coach'))).to.match(/^Best play: Hit .*infinite deck/);
    expect((await game.advice()).values.stand).to.be.closeTo(-0.54043, 1e-6);
    game.hit();
    await rendered(game);
    expect(findAll(game, '.value')).to.eql([]);
  });

  it('judges each decision, and keeps its accuracy in a loaded game', async () => {
    const attributes = 'coach seed="same" stack="5S 6D 4H 10C KS 2D"';
    const { game, events } = await table(attributes);
    await choose(game, 'Deal');
    await choose(game, 'Hit');
    expect(textOf(part(game, 'coach'))).to.equal('Hit: the best play');
    await choose(game, 'Hit');
    expect(textOf(part(game, 'coach'))).to.match(/^The best play was: Stand/);
    expect(events.of('game-move').map(({ best }) => best)).to.eql([undefined, true, false]);

    const { game: later } = await table(attributes);
    later.load(game.save());
    await rendered(later);
    expect([game, later].map((each) => textOf(part(each, 'accuracy')))).to.eql(['50%', '50%']);
  });

  it('gives advice without the attribute, but no verdict', async () => {
    const { game, events } = await table('stack="KS 6D QH 10C"');
    expect(await game.advice()).to.equal(null);
    game.deal();
    expect((await game.advice()).best).to.equal('stand');
    game.stand();
    expect(events.of('game-move')[1]).not.to.have.property('best');
  });

  it('marks the present hand on the chart, and follows it', async () => {
    const { game } = await casino('coach auto-deal stack="AS 4D 7H QC 5S"');
    const marked = () => {
      const cell = find(game, '[part="chart"] [aria-current]');
      const { caption, rows } = cell.closest('table');
      const headings = [caption, cell.parentElement.cells[0], rows[0].cells[cell.cellIndex]];
      return [...headings, cell.querySelector('.unseen')].map(textOf);
    };
    await choose(game, 'Chart');
    await until(() => part(game, 'chart'));
    expect(marked()).to.eql(['Soft totals', '18', '4', 'Your hand: Double, or else Stand']);
    game.hit();
    await rendered(game);
    expect(marked()).to.eql(['Totals', '13', '4', 'Your hand: Stand']);
  });
});
