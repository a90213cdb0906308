import { Random } from '../../../engine/random.js';
import { lettersOf, spellAll, type Cell, type LayoutOptions } from './letters.js';
import { RUDE_WORDS } from './rude-words.js';

type Word = readonly string[];
/** `easy` is the reading direction and down. */
export type Directions = 'easy' | 'all';

/** In rows and columns. The easy ones come first. */
const STEPS: readonly Cell[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [-1, 1],
  [0, -1],
  [-1, 0],
  [-1, -1],
  [1, -1],
];
const SMALLEST_SIDE = 7;
/** The share of a grid that its words take, at most. */
const DENSITY = 0.62;
/** Every third try is on a larger grid. */
const TRIES = 12;
/** Draws of a filler letter, before each letter is tried in turn. */
const DRAWS = 8;

export interface Line {
  readonly from: Cell;
  readonly to: Cell;
}

export interface WordSearchLayout {
  /** By row, and by column in reading order. */
  readonly cells: string[][];
  readonly placed: (Line & { word: string })[];
  /** The words that are too long, too short or not words. */
  readonly leftOut: string[];
}

/** Hides words in a grid of their own letters. Each is there once, unless it lies within another. */
export function layOutWordSearch(
  words: readonly string[],
  { seed = '', lang, directions = 'all' }: LayoutOptions & { directions?: Directions } = {},
): WordSearchLayout {
  const random = Random.fromSeed(`${seed}`);
  const { cells, lines } = hideWords(spellAll(words, lang), random, directions);
  return {
    cells,
    placed: words.flatMap((word, index) => (lines[index] ? { word, ...lines[index] } : [])),
    leftOut: words.filter((_, index) => !lines[index]),
  };
}

/** The cells from one to another, or none if they share no row, column or diagonal. */
export function cellsOn({ from: [row, column], to }: Line): Cell[] {
  const [down, across] = [to[0] - row, to[1] - column];
  if (down && across && Math.abs(down) !== Math.abs(across)) return [];
  return Array.from({ length: Math.max(Math.abs(down), Math.abs(across)) + 1 }, (_, at) => [
    row + at * Math.sign(down),
    column + at * Math.sign(across),
  ]);
}

/** Gives the grid, and the line of each word that is in it. Equal words share one. */
export function hideWords(
  words: readonly Word[],
  random: Random,
  directions: Directions,
): { cells: string[][]; lines: (Line | undefined)[] } {
  const different = [...new Map(words.map((word) => [word.join(' '), word])).values()]
    .filter(({ length }) => length > 0)
    .sort((one, other) => other.length - one.length);
  const letters = different.flat();
  if (letters.length === 0) return { cells: [], lines: [] };
  const guarded = treeOf([...different, ...RUDE_WORDS.split(' ').map(cellsIn)]);
  const steps = STEPS.slice(0, directions === 'easy' ? 2 : undefined);
  const side = Math.max(SMALLEST_SIDE, Math.ceil(Math.sqrt(letters.length / DENSITY)));

  for (let tried = 1; ; tried++) {
    const rows = side + Math.floor(tried / 3);
    const grid = new SearchGrid(rows, Math.max(rows, different[0]?.length ?? 0), guarded, random);
    const lines = new Map(different.map((word) => [word.join(' '), grid.hide(word, steps)]));
    if (tried < TRIES && [...lines.values()].includes(undefined)) continue;
    return { cells: grid.fill(letters), lines: words.map((word) => lines.get(word.join(' '))) };
  }
}

const cellsIn = (word: string): Word => word.match(/.\p{M}*/gu) ?? [];

/** Words by their letters, one to a level. The key `''` ends a word. */
type Tree = Map<string, Tree>;

function treeOf(words: readonly Word[]): Tree {
  const root: Tree = new Map();
  for (const word of words) {
    let node = root;
    for (const letter of [...word, '']) {
      if (!node.has(letter)) node.set(letter, new Map());
      node = node.get(letter) as Tree;
    }
  }
  return root;
}

/** For a list of so few letters that any of them would spell a word again: the next in Unicode. */
function lettersAfter(letter: string): string[] {
  const codes = Array.from({ length: 40 }, (_, at) => (letter.codePointAt(0) ?? 0) + at);
  return codes.flatMap((code) => lettersOf(String.fromCodePoint(code)));
}

/** A grid in which no guarded word is ever spelt, except within a word that was hidden. */
class SearchGrid {
  readonly #cells: string[][];
  /** The hidden words that run through each cell. */
  readonly #owners: Word[][][];

  constructor(
    rows: number,
    columns: number,
    private readonly guarded: Tree,
    private readonly random: Random,
  ) {
    this.#cells = Array.from({ length: rows }, () => Array<string>(columns).fill(''));
    this.#owners = this.#cells.map((row) => row.map(() => []));
  }

  hide(word: Word, steps: readonly Cell[]): Line | undefined {
    const [rows, columns] = [this.#cells.length, this.#cells[0]?.length ?? 0];
    for (const [down, across] of this.random.shuffle(steps)) {
      const first = this.random.below(rows * columns);
      for (let count = 0; count < rows * columns; count++) {
        // Steps of a large prime reach every cell, and scatter the words.
        const place = (first + count * 7919) % (rows * columns);
        const [row, column] = [Math.floor(place / columns), place % columns];
        const fits = word.every((letter, at) => {
          const there = this.#cells[row + at * down]?.[column + at * across];
          return there === '' || there === letter;
        });
        if (!fits) continue;
        const last = word.length - 1;
        const line: Line = { from: [row, column], to: [row + last * down, column + last * across] };
        if (this.#tryWord(word, cellsOn(line))) return line;
      }
    }
    return undefined;
  }

  /** Fills the empty cells with letters drawn from these. */
  fill(letters: Word): string[][] {
    const spare = [...new Set(letters), ...lettersAfter(letters[0] ?? '')];
    this.#cells.forEach((cells, row) => {
      cells.forEach((letter, column) => {
        for (let tried = 0; !letter && tried < DRAWS + spare.length; tried++) {
          cells[column] = spare[tried - DRAWS] ?? this.random.pick(letters);
          if (!this.#spellsGuarded([row, column])) break;
        }
      });
    });
    return this.#cells;
  }

  #tryWord(word: Word, cells: readonly Cell[]): boolean {
    const fresh = cells.filter((cell) => this.#ownersOf(cell).length === 0);
    const write = ([row, column]: Cell, letter = ''): void => {
      (this.#cells[row] as string[])[column] = letter;
    };
    cells.forEach((cell, at) => {
      write(cell, word[at]);
      this.#ownersOf(cell).push(word);
    });
    // A word that lay wholly within others would leave nothing to look for.
    if (fresh.length > 0 && !fresh.some((cell) => this.#spellsGuarded(cell))) return true;
    for (const cell of cells) this.#ownersOf(cell).pop();
    for (const cell of fresh) write(cell);
    return false;
  }

  #ownersOf([row, column]: Cell): Word[] {
    return this.#owners[row]?.[column] ?? [];
  }

  #spellsGuarded([row, column]: Cell): boolean {
    return STEPS.some(([down, across]) => {
      const letterAt = (at: number): string | undefined =>
        this.#cells[row + at * down]?.[column + at * across];
      const ownersAt = (at: number): Word[] =>
        this.#ownersOf([row + at * down, column + at * across]);
      for (let start = 0; letterAt(start); start--) {
        let node: Tree | undefined = this.guarded;
        for (let end = start; node && letterAt(end); end++) {
          node = node.get(letterAt(end) as string);
          if (end < 0 || !node?.has('')) continue;
          if (!ownersAt(start).some((word) => ownersAt(end).includes(word))) return true;
        }
      }
      return false;
    });
  }
}
