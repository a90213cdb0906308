// What each play is worth when the cards come from the table's own shoe, less those in view.
import type { BlackjackOptions } from '../types.js';
import { Dealer } from './dealer.js';
import { HandValues } from './hand-values.js';
import { Holding } from './holding.js';
import type { Question, Reckoning } from './question.js';
import { remember } from './remember.js';
import { fullShoe, without } from './shoe.js';
import { splitValuer } from './split-value.js';

/** By decks, the rule for soft 17 and the face-up card: 160 at most. */
const fullShoes = new Map<string, HandValues>();
/** After a split, the other hands' cards are gone too. Such a shoe lasts as long as its question. */
const splitShoes = new WeakMap<Question, HandValues>();
const splits = new WeakMap<HandValues, Map<string, () => number>>();

function handValues(question: Question, decks: number, soft17: 'stand' | 'hit'): HandValues {
  const { upCard, others } = question;
  const full = remember(
    fullShoes,
    `${decks} ${soft17} ${upCard}`,
    () => new HandValues(new Dealer(upCard, soft17), without(fullShoe(decks), [upCard])),
  );
  if (others.length === 0) return full;
  return remember(
    splitShoes,
    question,
    () => new HandValues(full.dealer, without(full.shoe, others.flat())),
  );
}

function splitValue(values: HandValues, question: Question, mayDouble: boolean): number {
  const known = remember(splits, values, () => new Map<string, () => number>());
  const key = `${question.cards[0]} ${mayDouble}`;
  const value = remember(known, key, () => splitValuer(values, question, mayDouble))();
  // The thousands of sums behind it can go.
  known.set(key, () => value);
  return value;
}

export function reckonWithShoe(
  question: Question,
  decks: number,
  { soft17, doubleAfterSplit }: BlackjackOptions,
): Reckoning {
  const values = handValues(question, decks, soft17);
  const hand = Holding.of(question.cards);
  const afterPeek = (amount: number): number => amount / values.noNatural(hand);

  const split = (): number => splitValue(values, question, doubleAfterSplit);
  return {
    worthOf: (play) =>
      play === 'surrender' ? -1 / 2 : afterPeek(play === 'split' ? split() : values[play](hand)),
    standWins: () => afterPeek(values.wins(hand)),
    hitBusts: () => afterPeek(values.busts(hand)),
  };
}
