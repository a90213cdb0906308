import { MAX_BALANCE } from '../../../engine/limits.js';
import {
  asWord,
  oneOf,
  refuse,
  toggle,
  wholeNumber,
  type Option,
  type Options,
} from '../../../engine/options.js';
import { drillOption } from './drill-option.js';
import { stackOption } from './stack.js';
import type { BlackjackOptions } from './types.js';

const decks: Option<number | 'infinite'> = {
  kind: 'number',
  help: 'Casino rules: the decks in the shoe, from 1 to 8, or `infinite`.',
  min: 1,
  max: 8,
  words: ['infinite'],
  fallback: 6,
  parse(input) {
    const word = asWord(input) ?? '';
    if (/^infinit[ey]$/.test(word)) return 'infinite';
    return /^0*[1-8]$/.test(word) ? Number(word) : refuse('use 1 to 8, or infinite');
  },
};

const casinoOnly = <Value>(option: Option<Value>): Option<Value> => ({
  ...option,
  needs: { rules: 'casino' },
});

/** An amount of chips, which must leave the lowest bet within each of the `bounds`. */
const chips = (fallback: number, ...bounds: ('maxBet' | 'startChips')[]): Option<number> =>
  casinoOnly({
    ...wholeNumber(1, MAX_BALANCE, fallback),
    conflict: (values) =>
      bounds.some((bound) => Number(values[bound]) < Number(values.minBet))
        ? `keep min-bet (${values.minBet}) within max-bet (${values.maxBet}) and start-chips (${values.startChips})`
        : undefined,
  });

/** Conflicts are settled in this order, so each option comes after those that it must agree with. */
export const tableOptions: Options<BlackjackOptions> = {
  rules: {
    ...oneOf(['simple', 'classic', 'casino'], 'classic'),
    help: '`simple`, `classic` or `casino`.',
  },
  autoDeal: {
    ...toggle(false),
    help: 'Skips the welcome and deals the first hand, at the lowest bet.',
  },
  decks: casinoOnly(decks),
  stack: stackOption,
  drill: casinoOnly(drillOption),
  soft17: {
    ...casinoOnly(oneOf(['stand', 'hit'], 'stand')),
    help: 'Casino rules: what the dealer does on a soft 17, `stand` or `hit`.',
  },
  blackjackPays: {
    ...casinoOnly(oneOf(['3:2', '6:5'], '3:2')),
    help: 'Casino rules: what a natural pays, `3:2` or `6:5`.',
  },
  doubleAfterSplit: {
    ...casinoOnly(toggle(true)),
    help: 'Casino rules: whether a split hand may be doubled.',
  },
  surrenderRule: {
    ...casinoOnly(oneOf(['off', 'late'], 'off')),
    help: 'Casino rules: `off`, or `late` to let the player give up a hand for half the bet.',
  },
  minBet: { ...chips(10, 'maxBet', 'startChips'), help: 'Casino rules: the lowest bet.' },
  maxBet: { ...chips(500, 'maxBet'), help: 'Casino rules: the highest bet.' },
  startChips: {
    ...chips(1000, 'startChips'),
    help: 'Casino rules: the chips that the player starts with.',
  },
};
