import { html, nothing, type TemplateResult } from 'lit';
import type { WinningLine } from '../rules/grid.js';

/** Which symbols the reels show before the first spin. With any number of them, it has no line. */
export const OPENING_GRID = [0, 1, 2, 6, 3, 5, 7, 8, 4];
/** The symbols that roll by, three to a column, between the ones in the window. */
const PASSING = [6, 9, 4, 7, 2, 11, 1, 10, 3];
const THREE = [0, 1, 2];

/** The stretches of a line that are drawn, each from one share of its length to another. */
type Stretches = readonly (readonly [number, number])[];
const WHOLE: Stretches = [[0, 1]];
/** Only where it passes from one cell to the next. */
const LINKS: Stretches = [
  [0.235, 0.265],
  [0.735, 0.765],
];

export interface Reels {
  /** Nine indexes of symbols, row by row. */
  readonly grid: readonly number[];
  readonly lines: readonly WinningLine[];
  /** While the reels turn, how many columns have begun to land. */
  readonly landed: number | undefined;
  /** Whether a symbol, by its id, may have words, which no line must cross. */
  readonly hasWords: (id: string) => boolean;
  /** Draws a symbol. An index past the last one wraps round. */
  readonly symbol: (index: number) => unknown;
}

/** Each column is a strip of nine: its three reels, with the same passing three above and below. */
export function reels({ grid, lines, landed, hasWords, symbol }: Reels): unknown {
  const columns = THREE.map((column) => {
    const passing = PASSING.slice(column * 3, column * 3 + 3).map(
      (index) => html`<div class="cell">${symbol(index)}</div>`,
    );
    const shown = THREE.map((row) => {
      const cell = row * 3 + column;
      const line = lines.find(({ cells }) => cells.includes(cell));
      const look = line
        ? `lit ${hasWords(line.symbol) ? 'framed' : ''}`
        : lines.length
          ? 'dim'
          : '';
      return html`<div class="cell ${look}" part="reel">${symbol(Number(grid[cell]))}</div>`;
    });
    const motion = landed === undefined ? '' : column < landed ? 'landing' : 'rolling';
    return drum(html`<div class="strip ${motion}">${passing}${shown}${passing}</div>`);
  });
  const drawn = lines.map((line) => payLine(line.cells, hasWords(line.symbol) ? LINKS : WHOLE));
  return [columns, lines.length ? drawn : nothing];
}

export const drum = (content: unknown): TemplateResult => html`<div class="drum">${content}</div>`;

/** A line through three cells, which grows from the first of them. */
export function payLine(
  [first = 0, , last = 0]: readonly number[],
  stretches = WHOLE,
): TemplateResult {
  const centre = (cell: number): number[] => [cell % 3, Math.floor(cell / 3)].map((n) => n * 2 + 1);
  const [x = 0, y = 0] = centre(first);
  const [endX = 0, endY = 0] = centre(last);
  const along = (share: number): string => `${x + (endX - x) * share} ${y + (endY - y) * share}`;
  const path = stretches.map(([from, to]) => `M${along(from)} ${along(to)}`).join('');
  return html`
    <svg
      class="line"
      viewBox="0 0 6 6"
      preserveAspectRatio="none"
      .style=${`transform-origin:${x / 0.06}% ${y / 0.06}%`}
    >
      <path d=${path} />
      <path d=${path} />
    </svg>
  `;
}
