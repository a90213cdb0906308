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
import { stackOption } from './stack.js';
import type { BlackjackOptions } from './types.js';

const decks: Option<number | 'infinite'> = {
  fallback: 6,
  parse(input) {
    const word = asWord(input) ?? '';
    if (/^infinit[ey]$/.test(word)) return 'infinite';
    return /^0*[1-8]$/.test(word) ? Number(word) : refuse('use 1 to 8, or infinite');
  },
};

const casinoOnly = <Value>(option: Option<Value>): Option<Value> => ({
  ...option,
  conflict: (values) =>
    values.rules === 'casino' ? option.conflict?.(values) : 'it needs rules="casino"',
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
  rules: oneOf(['simple', 'classic', 'casino'], 'classic'),
  autoDeal: toggle(false),
  decks: casinoOnly(decks),
  stack: stackOption,
  soft17: casinoOnly(oneOf(['stand', 'hit'], 'stand')),
  blackjackPays: casinoOnly(oneOf(['3:2', '6:5'], '3:2')),
  doubleAfterSplit: casinoOnly(toggle(true)),
  surrenderRule: casinoOnly(oneOf(['off', 'late'], 'off')),
  minBet: chips(10, 'maxBet', 'startChips'),
  maxBet: chips(500, 'maxBet'),
  startChips: chips(1000, 'startChips'),
};
