// What the tests of the blackjack rules share.
import assert from 'node:assert/strict';
import { blackjackRules } from '../../src/games/blackjack-table/rules.js';
import { advise } from '../../src/games/blackjack-table/rules/coach/advice.js';
import { startMatch } from '../support/rules.js';

const ALIASES = { yes: { type: 'insure', yes: true }, no: { type: 'insure', yes: false } };

/** A move from a word: its type, `yes` or `no` to insurance, or a number to deal with that bet. */
export const moveOf = (word) =>
  ALIASES[word] ?? (Number(word) ? { type: 'deal', bet: Number(word) } : { type: word });

/** Makes the moves, each of which must be allowed, and gives the match. */
export function play(match, words) {
  for (const word of words.match(/\S+/g) ?? []) {
    assert.ok(match.play(moveOf(word)), `${word} was refused`);
  }
  return match;
}

const tableOf = (rules) => (stack, words, options) =>
  play(startMatch(blackjackRules, 'table', { rules, stack, ...options }), words);

// A stack begins with the player's card, the face-up card, the player's second, and the hole card.
export const simple = tableOf('simple');
export const classic = tableOf('classic');
export const casino = tableOf('casino');

/** Deals a hand against a face-up card at a casino table, and declines any insurance. */
export function facing(first, second, up, options) {
  const match = casino(`${first}S ${up}H ${second}D 5C`, 'deal', options);
  return up === 'A' ? play(match, 'no') : match;
}

export const adviceAt = ({ state, options }) => advise(state, options);

export const assertNear = (actual, expected, tolerance = 1e-12) =>
  assert.ok(Math.abs(actual - expected) < tolerance, `${actual} is not ${expected}`);

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const cardsOn = ({ hands, dealer }) => [dealer, ...hands].flatMap(({ cards }) => cards);

export const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
export const CARDS = RANKS.flatMap((rank) => [...'SHDC'].map((suit) => rank + suit));
