/** Where a word lies. `index` is its place in the list. */
export interface Spot {
  readonly index: number;
  readonly row: number;
  readonly column: number;
  readonly down: boolean;
}

const [ACROSS, DOWN] = [1, 2];
/** What a crossing is worth, in cells of the bounding box. */
const CROSSING = 12;
/** A place or a grid that would be too costly even with this many for each word to come is given up. */
const LIKELY_CROSSINGS = 1.5;

/** A crossword in the making, in which every run of letters is always a word. */
export class CrosswordGrid {
  spots: Spot[] = [];
  top = 0;
  left = 0;
  bottom = 0;
  right = 0;
  #crossings = 0;
  /** The length of a row: a power of two, which spares a division for every place that is tried. */
  readonly #stride: number;
  readonly #shift: number;
  readonly #letters: Uint16Array;
  /** The directions of the words through each cell. */
  readonly #ways: Uint8Array;
  /** The cells that hold each letter, as a chain: the first by letter, and the next by cell. */
  readonly #firstCell: Int32Array;
  readonly #nextCell: Int32Array;

  /**
   * @param words Their letters as numbers, from 1 to `alphabet`.
   * @param side The most rows and columns. The grid has as much room again on every side.
   * @param squareness What an oblong box costs, for the square of the difference between its sides.
   */
  constructor(
    private readonly words: readonly (readonly number[])[],
    alphabet: number,
    private readonly side: number,
    private readonly squareness: number,
  ) {
    this.#shift = 32 - Math.clz32(3 * side);
    this.#stride = 1 << this.#shift;
    const cells = this.#stride * (3 * side + 1);
    this.#letters = new Uint16Array(cells);
    this.#ways = new Uint8Array(cells);
    this.#nextCell = new Int32Array(cells);
    this.#firstCell = new Int32Array(alphabet + 1);
  }

  /** Lower for a smaller, squarer grid with more crossings. */
  get cost(): number {
    return this.#costOf(this.bottom - this.top, this.right - this.left, this.#crossings);
  }

  /** The cost that can be hoped for with so many more words. */
  hopeFor(words: number): number {
    return this.cost - CROSSING * LIKELY_CROSSINGS * words;
  }

  clear(): void {
    const [from, to] = [this.top * this.#stride, this.bottom * this.#stride];
    this.#letters.fill(0, from, to);
    this.#ways.fill(0, from, to);
    this.#firstCell.fill(0);
    this.#crossings = 0;
    this.spots = [];
  }

  /** How many words this one would cross there, or 0 if it doesn't fit. */
  crossingsAt(index: number, row: number, column: number, down: boolean): number {
    const word = this.words[index] as readonly number[];
    const letters = this.#letters;
    const step = down ? this.#stride : 1;
    const beside = down ? 1 : this.#stride;
    let cell = row * this.#stride + column;
    if (letters[cell - step] || letters[cell + step * word.length]) return 0;
    let crossings = 0;
    for (let at = 0; at < word.length; at++, cell += step) {
      if (letters[cell]) {
        if (letters[cell] !== word[at] || this.#ways[cell] !== (down ? ACROSS : DOWN)) return 0;
        crossings++;
      } else if (letters[cell - beside] || letters[cell + beside]) return 0;
    }
    return crossings;
  }

  /** The place where a word adds least to the cost. `noise` is added to the cost of each. */
  bestSpot(index: number, noise: () => number): Spot | undefined {
    const word = this.words[index] as readonly number[];
    let best: Spot | undefined;
    let least = Infinity;
    for (let at = 0; at < word.length; at++) {
      let cell = this.#firstCell[word[at] as number] as number;
      for (; cell; cell = this.#nextCell[cell] as number) {
        if (this.#ways[cell] === ACROSS + DOWN) continue;
        const down = this.#ways[cell] === ACROSS;
        const row = (cell >> this.#shift) - (down ? at : 0);
        const column = (cell & (this.#stride - 1)) - (down ? 0 : at);
        const bottom = Math.max(this.bottom, row + (down ? word.length : 1));
        const right = Math.max(this.right, column + (down ? 1 : word.length));
        const rows = bottom - Math.min(this.top, row);
        const columns = right - Math.min(this.left, column);
        if (rows > this.side || columns > this.side) continue;
        if (this.#costOf(rows, columns, LIKELY_CROSSINGS) >= least) continue;
        const crossings = this.crossingsAt(index, row, column, down);
        if (!crossings) continue;
        const cost = this.#costOf(rows, columns, crossings) + noise();
        if (cost >= least) continue;
        least = cost;
        best = { index, row, column, down };
      }
    }
    return best;
  }

  put(spot: Spot): void {
    const { index, row, column, down } = spot;
    const word = this.words[index] as readonly number[];
    if (this.spots.push(spot) === 1) {
      this.top = this.bottom = row;
      this.left = this.right = column;
    }
    this.top = Math.min(this.top, row);
    this.left = Math.min(this.left, column);
    this.bottom = Math.max(this.bottom, row + (down ? word.length : 1));
    this.right = Math.max(this.right, column + (down ? 1 : word.length));
    let cell = row * this.#stride + column;
    for (let at = 0; at < word.length; at++, cell += down ? this.#stride : 1) {
      const letter = word[at] as number;
      if (this.#letters[cell]) {
        this.#crossings++;
        this.#ways[cell] = ACROSS + DOWN;
        continue;
      }
      this.#letters[cell] = letter;
      this.#ways[cell] = down ? DOWN : ACROSS;
      this.#nextCell[cell] = this.#firstCell[letter] as number;
      this.#firstCell[letter] = cell;
    }
  }

  #costOf(rows: number, columns: number, crossings: number): number {
    const excess = rows - columns;
    return rows * columns + this.squareness * excess * excess - CROSSING * crossings;
  }
}
