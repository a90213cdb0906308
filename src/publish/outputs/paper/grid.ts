// A puzzle's grid, as layers of one picture.
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Crossword } from '../../../study/rules/puzzles/crossword.js';
import type { Cell } from '../../../study/rules/puzzles/letters.js';
import type { Puzzle } from '../../../study/rules/puzzles/puzzle-list.js';
import type { Line } from '../../../study/rules/puzzles/word-search-layout.js';

type Grid = Puzzle & Pick<Crossword, 'cells'>;

/** A cell's side in the picture. Chromium misplaces printed text that is smaller than one unit. */
const UNIT = 40;
const RING = 32;
const MARGIN = 2;
/** In ems: a cell's side on paper, and a page's width. */
const CELL = { least: 1.6, most: 2.5 };
const PAGE_WIDTH = 46;

const widthOf = ({ cells }: Grid): number => cells[0]?.length ?? 0;

const middleOf = (grid: Grid, [row, column]: Cell): [x: number, y: number] => [
  UNIT * (grid.dir === 'rtl' ? widthOf(grid) - column - 0.5 : column + 0.5),
  UNIT * (row + 0.5),
];

const eachCell = (grid: Grid, draw: (letter: string, x: number, y: number) => unknown): unknown[] =>
  grid.cells.flatMap((letters, row) =>
    letters.flatMap((letter, column) =>
      letter ? draw(letter, ...middleOf(grid, [row, column])) : [],
    ),
  );

export const lettersOf = (grid: Grid): unknown =>
  eachCell(
    grid,
    (letter, x, y) =>
      svg`<text class=${letter.length > 2 ? 'cluster' : ''} x=${x} y=${y} dy=".36em">${letter}</text>`,
  );

export const squaresOf = (grid: Grid): unknown =>
  eachCell(
    grid,
    (_, x, y) => svg`<rect x=${x - UNIT / 2} y=${y - UNIT / 2} width=${UNIT} height=${UNIT} />`,
  );

/** A gap with a cell on every side would look like one more to write in. */
export function holesOf(grid: Grid): unknown {
  const { cells } = grid;
  return cells.flatMap((letters, row) =>
    letters.flatMap((letter, column) => {
      const around = [
        cells[row - 1]?.[column],
        cells[row + 1]?.[column],
        letters[column - 1],
        letters[column + 1],
      ];
      if (letter || !around.every(Boolean)) return [];
      const [x, y] = middleOf(grid, [row, column]);
      return svg`<rect class="hole" x=${x - UNIT / 2} y=${y - UNIT / 2} width=${UNIT} height=${UNIT} />`;
    }),
  );
}

export const frameOf = (grid: Grid): unknown =>
  svg`<rect rx="12" width=${UNIT * widthOf(grid)} height=${UNIT * grid.cells.length} />`;

export function numbersOf(puzzle: Crossword): unknown {
  const starts = new Map(
    puzzle.entries.map(({ number, row, column }) => [number, middleOf(puzzle, [row, column])]),
  );
  const side = puzzle.dir === 'rtl' ? 1 : -1;
  return Array.from(
    starts,
    ([number, [x, y]]) =>
      svg`<text class="start" x=${x + side * UNIT * 0.28} y=${y - UNIT * 0.22}>${number}</text>`,
  );
}

/** An outline, as a copier would make a blot of a marker's stroke. */
export function ringAround(grid: Grid, { from, to }: Line): unknown {
  const [[x, y], [endX, endY]] = [middleOf(grid, from), middleOf(grid, to)];
  const angle = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
  const width = Math.hypot(endX - x, endY - y) + RING;
  return svg`<rect x=${-RING / 2} y=${-RING / 2} rx=${RING / 2} width=${width} height=${RING} transform="translate(${x} ${y}) rotate(${angle})" />`;
}

/** @param room The height that it should keep to, in ems, if its cells can still be written in. */
export function renderGrid(grid: Grid, room: number, layers: readonly unknown[]): TemplateResult {
  const [columns, rows] = [widthOf(grid), grid.cells.length];
  const cell = Math.min(CELL.most, PAGE_WIDTH / columns, Math.max(CELL.least, room / rows));
  const box = [-MARGIN, -MARGIN, UNIT * columns + 2 * MARGIN, UNIT * rows + 2 * MARGIN];
  return html`<svg
    class="grid"
    lang=${grid.lang ?? nothing}
    viewBox=${box.join(' ')}
    .style=${`width:${cell * columns}em`}
    aria-hidden="true"
  >
    ${layers}
  </svg>`;
}
