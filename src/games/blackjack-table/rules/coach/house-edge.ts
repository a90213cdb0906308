import { isObject } from '../../../../engine/json.js';
import { matchOptions } from '../../../../engine/match.js';
import { readOptions } from '../../../../engine/options.js';
import { BLACKJACK } from '../cards.js';
import { NATURAL_PAYS } from '../count.js';
import { tableOptions } from '../options.js';
import type { BlackjackOptions, BlackjackTypes } from '../types.js';
import { openingQuestion } from './question.js';
import { reckon } from './reckon.js';
import { chanceOf, chanceOfRun, naturalHole, sumOver, VALUES } from './shoe.js';

/** A casino table's options by property name, each as its value or as its attribute's text. */
export type HouseEdgeOptions = {
  readonly [Name in keyof BlackjackOptions]?: BlackjackOptions[Name] | string;
};

/**
 * The share of the opening bet that the best play loses on average at a casino table, dealt from a
 * full shoe of `decks`, or with none given from an infinite deck. Throws a `RangeError` that names
 * any bad option.
 */
export function houseEdge(table: HouseEdgeOptions = {}): number {
  const options = readTable(table);
  const { decks, blackjackPays } = options;

  // Insurance loses on average, so the best play never takes it.
  const worth = (first: number, second: number, upCard: number): number => {
    const dealerNatural = chanceOf(naturalHole(upCard), [first, second, upCard], decks);
    if (first + second === BLACKJACK) return (1 - dealerNatural) * NATURAL_PAYS[blackjackPays];
    const question = openingQuestion([first, second], upCard, options);
    const best = Math.max(...question.plays.map(reckon(question, options).worthOf));
    return (1 - dealerNatural) * best - dealerNatural;
  };
  return -sumOver(VALUES, (upCard) =>
    sumOver(VALUES, (first) =>
      sumOver(
        VALUES,
        (second) => chanceOfRun([first, second, upCard], decks) * worth(first, second, upCard),
      ),
    ),
  );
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
  return table.decks == null ? { ...values, decks: 'infinite' } : values;
}
