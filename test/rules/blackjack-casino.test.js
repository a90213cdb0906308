import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { makeBlackjackRules } from '../../src/games/blackjack-table/rules/make-rules.js';
import { startMatch } from '../support/rules.js';
import { casino, play } from './blackjack-support.js';

const handsOf = ({ state }) => state.hands.map(({ cards }) => cards.join(' '));
const settled = ({ result, state }) => [result.outcome, result.net, state.chips];

describe('a casino hand', () => {
  it('counts each ace as 1 or 11', () => {
    const count = ({ state }) => [state.hands[0].total, state.hands[0].soft];
    assert.deepEqual(count(casino('AS 9D AH 9C', 'deal')), [12, true]);
    assert.deepEqual(count(casino('AS 9D AH 9C 10S', 'deal hit')), [12, false]);
    assert.deepEqual(count(casino('AS 9D AH 9C AD 6S', 'deal hit hit')), [19, true]);
  });

  it('is paid 3:2 or 6:5 for a natural, exactly, and the dealer draws nothing', () => {
    const match = casino('AS 5D KH 2C', '15');
    assert.deepEqual(settled(match), ['win', 22.5, 1022.5]);
    assert.deepEqual([match.state.hands[0].natural, match.state.dealer.total], [true, 7]);
    const sixToFive = casino('AS 5D KH 2C '.repeat(3), '11 11 11', { blackjackPays: '6:5' });
    assert.deepEqual(settled(sixToFive), ['win', 13.2, 1039.6]);
  });

  it('loses when over 21, and the dealer draws nothing', () => {
    const match = casino('KS 5D 6H 2C QD', 'deal hit');
    assert.deepEqual(settled(match), ['loss', -10, 990]);
    assert.deepEqual(match.result.dealer.cards, ['5D', '2C']);
  });

  it('doubles on any two cards, for one more card', () => {
    const match = casino('2S 10D 3H 6C 2D KC', '25 double');
    assert.deepEqual([handsOf(match), match.state.hands[0].bet], [['2S 3H 2D'], 50]);
    assert.deepEqual(settled(match), ['win', 50, 1050]);
    assert.deepEqual(casino('2S 10D 3H 6C 2D', 'deal hit').state.actions, ['hit', 'stand']);
  });

  it('is surrendered for half its bet, only as the first play at a table that allows it', () => {
    const late = { surrenderRule: 'late' };
    const match = casino('KS 10D 6H 2C', '15 surrender', late);
    assert.deepEqual([...settled(match), match.state.dealer.total], ['loss', -7.5, 992.5, 12]);
    for (const tooLate of [
      casino('KS 10D 6H 2C', 'deal'),
      casino('2S 10D 6H 2C 2D', 'deal hit', late),
      casino('8S 10D 8H 2C 2D', 'deal split', late),
      casino('KS 10D 6H AC', 'deal', late),
    ]) {
      assert.equal(tooLate.play({ type: 'surrender' }), false);
    }
  });
});

describe('the casino dealer', () => {
  it('draws on A 4 7, which is 12', () => {
    const { dealer } = casino('KS 4D QH AC 7S 5S', 'deal stand').state;
    assert.deepEqual([dealer.cards, dealer.total], [['4D', 'AC', '7S', '5S'], 17]);
  });

  it('stands on a soft 17 or hits it, as the table says, but never a hard one', () => {
    const total = (stack, soft17) => casino(stack, 'deal stand', { soft17 }).state.dealer.total;
    assert.equal(total('KS 6D QH AC 4S', 'stand'), 17);
    assert.equal(total('KS 6D QH AC 4S', 'hit'), 21);
    assert.equal(total('KS 7D QH KC 4S', 'hit'), 17);
  });

  it('peeks under a ten, and a natural ends the round at once', () => {
    assert.deepEqual(settled(casino('5S KD 6H AC', 'deal')), ['loss', -10, 990]);
    assert.deepEqual(settled(casino('AS KD QH AC', 'deal')), ['tie', 0, 1000]);
  });

  it('shows the same whatever the hole card', () => {
    const states = ['KC', '6C', 'AC'].map((hole) => casino(`9S AD 7H ${hole}`, 'deal').state);
    assert.deepEqual(states[0].dealer, {
      cards: ['AD', null],
      total: 11,
      soft: true,
      natural: false,
    });
    for (const state of states) assert.deepEqual(state, states[0]);
  });
});

describe('insurance', () => {
  it('is the only question under an ace, and takes a plain yes or no', () => {
    const match = casino('9S AD 7H KC', 'deal');
    assert.deepEqual([match.state.phase, match.state.actions], ['playing', ['insure']]);
    for (const yes of [undefined, 'no', 1]) assert.ok(!match.play({ type: 'insure', yes }));
  });

  it('pays 2:1 on half the bet against a natural', () => {
    assert.deepEqual(settled(casino('9S AD 7H KC', '15 yes')), ['tie', 0, 1000]);
    assert.deepEqual(settled(casino('9S AD 7H KC', '15 no')), ['loss', -15, 985]);
  });

  it('is lost otherwise, and the hand plays on', () => {
    const match = casino('KS AD QH 8C', '15 yes');
    assert.deepEqual([match.state.insurance, match.state.chips], [7.5, 977.5]);
    assert.deepEqual(settled(play(match, 'stand')), ['win', 7.5, 1007.5]);
  });

  it('makes a natural worth even money either way', () => {
    for (const hole of ['KC', '5C'])
      assert.equal(casino(`AS AD QH ${hole}`, '10 yes').result.net, 10);
  });

  it("isn't offered to a player who can't pay for it", () => {
    const actions = (startChips) => casino('9S AD 7H 5C', 'deal', { startChips }).state.actions;
    assert.deepEqual(actions(15), ['insure']);
    assert.deepEqual(actions(14), ['hit', 'stand']);
  });
});

describe('a split', () => {
  it('plays each hand in turn, and settles them together', () => {
    const match = casino('8S 10H 8D 9C 3C KD 10S', 'deal split');
    assert.deepEqual([handsOf(match), match.state.active], [['8S 3C', '8D'], 0]);
    play(match, 'double');
    assert.deepEqual([handsOf(match), match.state.active], [['8S 3C KD', '8D 10S'], 1]);
    play(match, 'stand');
    assert.deepEqual(
      match.state.hands.map(({ bet, outcome }) => `${bet} ${outcome}`),
      ['20 win', '10 loss'],
    );
    assert.deepEqual(settled(match), ['win', 10, 1010]);
    assert.deepEqual(match.state.tally, { win: 1, loss: 0, tie: 0 });
  });

  it('takes equal values, up to four hands', () => {
    const match = casino('KS 6H 10D 9C QS JS KD', 'deal split split split');
    assert.deepEqual(handsOf(match), ['KS KD', 'JS', 'QS', '10D']);
    assert.deepEqual(match.state.actions, ['hit', 'stand', 'double']);
    assert.equal(casino('9S 6H 10D 9C', 'deal').play({ type: 'split' }), false);
  });

  it('gives aces one card each, never splits them again, and makes no natural', () => {
    const match = casino('AS 10H AD 9C KS AC', 'deal split');
    assert.deepEqual(handsOf(match), ['AS KS', 'AD AC']);
    assert.equal(match.state.hands[0].natural, false);
    assert.deepEqual(settled(match), ['tie', 0, 1000]);
  });

  it('loses a bust hand even when the dealer busts too', () => {
    const { hands } = casino('8S 6H 8D 10C KS KD 9S KH', 'deal split hit stand').state;
    assert.deepEqual([hands[0].outcome, hands[1].outcome], ['loss', 'win']);
  });

  it("isn't doubled where the table says so", () => {
    const match = casino('8S 6H 8D 9C 3C', 'deal', { doubleAfterSplit: 'off' });
    assert.ok(match.state.actions.includes('double'));
    assert.deepEqual(play(match, 'split').state.actions, ['hit', 'stand']);
  });
});

describe("a player's chips", () => {
  const LOSS = 'KS 10D 8H 10C ';

  it('are bet in whole numbers, within the limits and the balance', () => {
    const match = casino(null, '', { startChips: 300 });
    for (const bet of [9, 301, 0, -10, 10.5, '10', NaN]) {
      assert.equal(match.play({ type: 'deal', bet }), false, `${bet}`);
    }
    assert.equal(casino(null, '').play({ type: 'deal', bet: 501 }), false);
    assert.ok(match.play({ type: 'deal', bet: 300 }));
  });

  it('repeat the last bet while they can, and then make the lowest', () => {
    const match = casino(LOSS.repeat(3), '400 stand deal');
    assert.deepEqual([match.state.hands[0].bet, match.state.chips], [400, 200]);
    assert.equal(play(match, 'stand deal').state.lastBet, 10);
  });

  it('must cover a double or a split', () => {
    const actions = (startChips) => casino('8S 6H 8D 9C', 'deal', { startChips }).state.actions;
    assert.deepEqual(actions(20), ['hit', 'stand', 'double', 'split']);
    assert.deepEqual(actions(19), ['hit', 'stand']);
  });

  it('leave a broke player nothing to deal, which finishes a game of set length', () => {
    const endless = casino(LOSS, 'deal stand', { startChips: 19 }).state;
    assert.deepEqual([endless.broke, endless.actions, endless.finished], [true, ['leave'], false]);
    const { state, result } = casino(LOSS, 'deal stand', { startChips: 19, rounds: 5 });
    assert.deepEqual([state.actions, state.finished, result.final], [[], true, true]);
  });

  it('stop at the limit', () => {
    const match = casino('AS 5D KH 2C', '100', { startChips: 999_999_990 });
    assert.deepEqual(settled(match), ['win', 10, 1_000_000_000]);
  });
});

describe('a casino table whose rules have not loaded', () => {
  it('stays idle and refuses every move, while a classic one plays', () => {
    const rules = makeBlackjackRules(() => undefined);
    const match = startMatch(rules, 'waiting', { rules: 'casino', autoDeal: true });
    assert.deepEqual([match.state.phase, match.state.actions, match.round], ['idle', [], 0]);
    for (const type of Object.keys(rules.moves)) assert.ok(!match.play({ type, yes: true }));
    assert.ok(startMatch(rules, 'waiting').play({ type: 'deal' }));
  });
});
