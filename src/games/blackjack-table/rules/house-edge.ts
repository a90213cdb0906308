import { isObject } from '../../../engine/json.js';
import { matchOptions } from '../../../engine/match.js';
import { readOptions } from '../../../engine/options.js';
import { BLACKJACK } from './cards.js';
import { NATURAL_PAYS, NO_CARDS, plus } from './count.js';
import { mean, openingPlays, playValues, RANK_VALUES } from './expected-values.js';
import { tableOptions } from './options.js';
import type { BlackjackOptions, BlackjackTypes } from './types.js';

/** A casino table's options by property name, each as its value or as its attribute's text. */
export type HouseEdgeOptions = {
  readonly [Name in keyof BlackjackOptions]?: BlackjackOptions[Name] | string;
};

/**
 * The share of the opening bet that the best play loses on average at a casino table with an
 * infinite deck, whatever `decks` says. Throws a `RangeError` that names any bad option.
 */
export function houseEdge(table: HouseEdgeOptions = {}): number {
  const options = readTable(table);
  return -mean(RANK_VALUES, (upCard) => {
    const values = playValues(options, upCard);
    const dealerNatural = mean(RANK_VALUES, (hole) => Number(upCard + hole === BLACKJACK));

    // Insurance loses on average, so the best play never takes it.
    const worth = (first: number, second: number): number => {
      if (first + second === BLACKJACK) {
        return (1 - dealerNatural) * NATURAL_PAYS[options.blackjackPays];
      }
      const pair = first === second ? first : undefined;
      const hand = { ...plus(plus(NO_CARDS, first), second), pair };
      const best = Math.max(...openingPlays(options, hand).map((play) => values[play](hand)));
      return (1 - dealerNatural) * best - dealerNatural;
    };
    return mean(RANK_VALUES, (first) => mean(RANK_VALUES, (second) => worth(first, second)));
  });
}

function readTable(table: unknown): BlackjackOptions {
  const fail = (cause: string): never => {
    throw new RangeError(`houseEdge can't read its options: ${cause}`);
  };
  if (!isObject(table)) return fail("use an object such as { soft17: 'hit' }.");

  const known = matchOptions<BlackjackTypes>({ options: tableOptions });
  const unknown = Object.keys(table).find((name) => !Object.hasOwn(known, name));
  if (unknown !== undefined) fail(`"${unknown}" is none of ${Object.keys(known).join(', ')}.`);

  const { values, problems } = readOptions(known, { ...table, rules: table.rules ?? 'casino' });
  if (values.rules !== 'casino') fail('only rules="casino" has bets.');
  // An element would go on without the option, but here that would be a wrong answer.
  if (problems[0]) fail(problems[0].message.replace('was ignored', 'is not allowed'));
  return values;
}
