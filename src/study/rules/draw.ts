import type { Random } from '../../engine/random.js';

export interface Draw<Pair> {
  readonly pairs: readonly Pair[];
  /** The pairs that haven't had their turn in this pass through the deck, in the order to come. */
  readonly waiting: readonly Pair[];
}

/** Any pairs of the deck, whatever was dealt before. */
export const drawAtRandom = <Pair>(
  deck: readonly Pair[],
  count: number,
  random: Random,
): Draw<Pair> => ({
  pairs: random.shuffle(deck).slice(0, count),
  waiting: [],
});

/** The next pairs that are waiting. When they run out, a new pass fills the board. */
export function drawInTurn<Pair>(
  deck: readonly Pair[],
  count: number,
  random: Random,
  waiting: readonly Pair[],
): Draw<Pair> {
  if (waiting.length >= count)
    return { pairs: waiting.slice(0, count), waiting: waiting.slice(count) };
  // The last of the old pass are on this board, so they go to the end of the new one.
  const others = random.shuffle(deck.filter((pair) => !waiting.includes(pair)));
  const needed = count - waiting.length;
  return {
    pairs: [...waiting, ...others.slice(0, needed)],
    waiting: [...others.slice(needed), ...waiting],
  };
}
