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

  it('offers the lowest bet, not all that is left, once the last is out of reach', async () => {
    const { game, events } = await casino('start-chips="575" stack="10S JD 7H QC"');
    game.deal(500);
    game.stand();
    await untilEnded(game, events);
    expect([chipsOf(game), dealLabel(game)]).to.eql(['75', 'Deal for 10']);
  });

  it('gives the computer no turn after a surrender', async () => {
    const { game, events } = await casino('surrender-rule="late" auto-deal stack="10S JD 6H QC"');
    const said = watch(game, () => statusOf(game));
    await choose(game, 'Surrender');
    await untilEnded(game, events);
    expect(said.slice(-2)).to.eql(['Gave up', 'The computer wins! −5 chips Place your bet.']);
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
