import { ACE } from '../cards.js';
import { MAX_HANDS } from '../count.js';
import { HandValues } from './hand-values.js';
import { Holding } from './holding.js';
import { waitingHands, type Question } from './question.js';
import { copiesIn, sumOver, VALUES, without } from './shoe.js';

/** A worth, once this many more of the pair's value, and this many other cards, are known gone. */
type Given = (matching: number, other: number) => number;

/**
 * Gives the function that works out a split's worth, on the scale of `HandValues`. As in published
 * tables, every further pair is split again while the table allows, and each hand is played by its
 * own cards and the pair. What one hand draws to finish then changes nothing for the next, on average.
 */
export function splitValuer(
  values: HandValues,
  question: Question,
  mayDouble: boolean,
): () => number {
  const pair = question.cards[0] as number;
  const half = Holding.of([pair]);

  /** The chance that a hand's second card makes a pair again. */
  const pairs: Given = (matching, other) =>
    (copiesIn(values.shoe, pair) - 2 - matching) / (values.size - 2 - matching - other);

  const afterSplit = new HandValues(values.dealer, without(values.shoe, [pair]));
  const shoes = [afterSplit];
  /** One hand's worth, over those of its second cards that are in `seconds`. */
  const oneHand = (seconds: readonly number[]): Given => {
    const known: number[] = [];
    const exactly = (matching: number): number => {
      const own = (shoes[matching] ??= afterSplit.lacking(Array<number>(matching).fill(pair)));
      return sumOver(seconds, (second) => {
        const chance = own.chance(half, second);
        const hand = half.with(second) as Holding;
        return chance && chance * (pair === ACE ? own.stand(hand) : own.played(hand, mayDouble));
      });
    };
    // An unknown card that leaves the shoe changes no mean. It either matched or it didn't, so the
    // worth when it didn't follows from the worth when it did.
    const given: Given = (matching, other) => {
      if (other === 0) return (known[matching] ??= exactly(matching));
      const chance = pairs(matching, other - 1);
      const matched = chance && chance * given(matching + 1, other - 1);
      return (given(matching, other - 1) - matched) / (1 - chance);
    };
    return given;
  };
  const anyHand = oneHand(VALUES);
  const unpairedHand = oneHand(VALUES.filter((value) => value !== pair));

  /** The worth of all the one-card `halves`, played in turn, with `spare` splits among them. */
  const together = (halves: number, spare: number, matching = 0, other = 0): number => {
    if (halves === 0) return 0;
    if (spare === 0) return halves * anyHand(matching, other);
    const chance = pairs(matching, other);
    return (
      (chance && chance * together(halves + 1, spare - 1, matching + 1, other)) +
      unpairedHand(matching, other) +
      (1 - chance) * together(halves - 1, spare, matching, other + 1)
    );
  };

  if (pair === ACE) return () => together(2, 0);
  // A split also uses up one that a waiting hand might have wanted, so it answers for that too.
  const waiting = waitingHands(question);
  const spare = MAX_HANDS - 1 - question.others.length;
  return () =>
    together(waiting + 2, spare - 1) -
    Math.max(together(waiting, spare), together(waiting, spare - 1));
}
