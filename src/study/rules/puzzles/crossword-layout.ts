import { Random } from '../../../engine/random.js';
import { CrosswordGrid, type Spot } from './crossword-grid.js';
import { spellAll, type Cell, type LayoutOptions } from './letters.js';

type Words = readonly (readonly string[])[];

/** Tries for each word, and a limit on tries times words, which keeps a long list quick. */
const TRIES_PER_WORD = 100;
const MOST_WORK = 40_000;
/** The largest share of the words that one try lifts. */
const MOST_LIFTED = 0.7;
/** How much worse a grid may be and still be built on, at first. It falls to nothing. */
const TOLERANCE = 60;
/** Lets a word take a place that is nearly the best, so that tries differ. */
const NOISE = 12;
const LEFT_OUT = 1000;

export interface CrosswordLayout {
  /** By row, and by column in reading order. `null` where no word runs. */
  readonly cells: (string | null)[][];
  readonly placed: { word: string; row: number; column: number; down: boolean }[];
  /** The words that are too long, too short or not words, or that cross no other. */
  readonly leftOut: string[];
}

/** Lays words out as one crossword, in one piece. */
export function layOutCrossword(
  words: readonly string[],
  { seed = '', lang }: LayoutOptions = {},
): CrosswordLayout {
  const { cells, spots } = crossWords(spellAll(words, lang), Random.fromSeed(`${seed}`));
  const placed = new Set(spots.map(({ index }) => index));
  return {
    cells,
    placed: spots.map(({ index, ...spot }) => ({ word: words[index] as string, ...spot })),
    leftOut: words.filter((_, index) => !placed.has(index)),
  };
}

/** The indexes of up to `most` words that are linked to one by shared letters, earliest first. */
export function linkedTo(first: number, words: Words, most = Infinity): number[] {
  const group = new Set([first]);
  const letters = new Set(words[first]);
  while (group.size < most) {
    const next = words.findIndex(
      (word, index) => !group.has(index) && word.some((letter) => letters.has(letter)),
    );
    if (next < 0) break;
    group.add(next);
    for (const letter of words[next] ?? []) letters.add(letter);
  }
  return [...group];
}

function largestGroup(words: Words): number[] {
  const seen = new Set<number>();
  let largest: number[] = [];
  words.forEach((word, index) => {
    if (seen.has(index) || word.length === 0) return;
    const group = linkedTo(index, words);
    for (const member of group) seen.add(member);
    if (group.length > largest.length) largest = group;
  });
  return largest;
}

/**
 * Places the words, longest first. Then, again and again, it lifts some and puts them back where
 * they fit best. The spots come in reading order, across before down.
 */
export function crossWords(
  words: Words,
  random: Random,
  squareness = 0.1,
): { cells: (string | null)[][]; spots: Spot[] } {
  const lengthOf = (index: number): number => words[index]?.length ?? 0;
  const group = largestGroup(words).sort((one, other) => lengthOf(other) - lengthOf(one));
  const [longest] = group;
  if (longest === undefined) return { cells: [], spots: [] };

  const room = Math.max(Math.ceil(3 * Math.sqrt(words.flat().length)), lengthOf(longest));
  const codes = new Map([...new Set(words.flat())].map((letter, at) => [letter, at + 1]));
  const coded = words.map((word) => word.map((letter) => codes.get(letter) as number));
  const grid = new CrosswordGrid(coded, codes.size, room, squareness);
  const noise = (): number => random.fraction() * NOISE;
  const isPlaced = new Uint8Array(words.length);

  const put = (spot: Spot): void => {
    grid.put(spot);
    isPlaced[spot.index] = 1;
  };

  /** Keeps those of the spots that still hang together, and finds new ones for the other words. Gives the cost. */
  function rebuild(kept: readonly Spot[], order: readonly number[], limit = Infinity): number {
    grid.clear();
    isPlaced.fill(0);
    put(kept[0] as Spot);
    for (let before = 0; before < grid.spots.length && grid.spots.length < kept.length;) {
      before = grid.spots.length;
      for (const spot of kept) {
        const { index, row, column, down } = spot;
        if (!isPlaced[index] && grid.crossingsAt(index, row, column, down)) put(spot);
      }
    }
    for (let before = 0; before < grid.spots.length && grid.spots.length < group.length;) {
      before = grid.spots.length;
      for (const index of order) {
        const spot = !isPlaced[index] && grid.bestSpot(index, noise);
        if (!spot) continue;
        put(spot);
        if (grid.hopeFor(group.length - grid.spots.length) > limit) return Infinity;
      }
    }
    return grid.cost + LEFT_OUT * (group.length - grid.spots.length);
  }

  const snapshot = (cost: number): { cost: number; isTall: boolean; spots: Spot[] } => ({
    cost,
    isTall: grid.bottom - grid.top > grid.right - grid.left,
    spots: grid.spots.map(({ index, row, column, down }) => ({
      index,
      row: row - grid.top + room,
      column: column - grid.left + room,
      down,
    })),
  });

  const start = { index: longest, row: room, column: room, down: false };
  let current = snapshot(rebuild([start], group));
  let best = current;
  const tries = Math.min(TRIES_PER_WORD * group.length, MOST_WORK / group.length);
  for (let tried = 0; tried < tries; tried++) {
    const kept = [...current.spots];
    const lifts = 1 + random.below(Math.ceil(MOST_LIFTED * group.length));
    for (let lifted = 0; lifted < lifts && kept.length > 1; lifted++) {
      kept.splice(random.below(kept.length), 1);
    }
    const limit = current.cost + TOLERANCE * (1 - tried / tries) * random.fraction();
    const cost = rebuild(kept, random.below(2) ? group : random.shuffle(group), limit);
    if (cost > limit) continue;
    current = snapshot(cost);
    if (cost < best.cost) best = current;
  }

  const spots = best.spots
    .map((spot) => ({ ...spot, row: spot.row - room, column: spot.column - room }))
    // Clues need room under a grid, on a phone as on paper.
    .map((spot) => (best.isTall ? transposed(spot) : spot))
    .sort(
      (one, other) => one.row - other.row || one.column - other.column || +one.down - +other.down,
    );
  return { cells: draw(words, spots), spots };
}

const transposed = ({ index, row, column, down }: Spot): Spot => ({
  index,
  row: column,
  column: row,
  down: !down,
});

/** The cells of a word of this length. */
export const cellsAt = ({ row, column, down }: Omit<Spot, 'index'>, length: number): Cell[] =>
  Array.from({ length }, (_, at) => (down ? [row + at, column] : [row, column + at]));

function draw(words: Words, spots: readonly Spot[]): (string | null)[][] {
  const rows: string[][] = [];
  for (const spot of spots) {
    const word = words[spot.index] ?? [];
    cellsAt(spot, word.length).forEach(([row, column], at) => {
      (rows[row] ??= [])[column] = word[at] as string;
    });
  }
  const length = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => Array.from({ length }, (_, column) => row[column] ?? null));
}
