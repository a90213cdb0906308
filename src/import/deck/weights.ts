import { MAX_WEIGHT, MIN_WEIGHT } from '../../content/rules/faces.js';
import { rowWords, type TableRow } from '../../content/table/rows.js';
import { isFilled, type GridCell } from '../grid.js';
import { atRow, doubt, type Doubt } from '../problems.js';
import type { DeckFace } from '../types.js';

type Mark = '.' | ',';

const WRITTEN = {
  '.': /^(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?(e[+-]?\d+)?$/i,
  ',': /^(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?(e[+-]?\d+)?$/i,
};

const isPercentage = ({ text = '' }: GridCell): boolean => text.includes('%');

/** A cell's number, if it is one where `mark` is the decimal mark. "25%" is 25. */
function valueWith(mark: Mark, cell: GridCell): number | undefined {
  if (cell.number !== undefined) {
    return isPercentage(cell) ? Number((100 * cell.number).toPrecision(15)) : cell.number;
  }
  const digits = (cell.text ?? '')
    .normalize('NFKC')
    .replace(/^[+%] ?| ?%$|\.$/g, '')
    .replace(/(?<=\d)[ '’](?=\d{3}\b)/g, '');
  if (!/\d/.test(digits) || !WRITTEN[mark].test(digits)) return undefined;
  return Number(digits.replaceAll(mark === '.' ? ',' : '.', '').replace(',', '.'));
}

const isNumeric = (cell: GridCell): boolean =>
  (valueWith('.', cell) ?? valueWith(',', cell)) !== undefined;

/** The decimal mark that a column's numbers show, as "0,5" does and "1,000" doesn't. */
function markShownBy(cells: readonly GridCell[]): Mark | undefined {
  const possible = (['.', ','] as const).filter((mark) =>
    cells.every((cell) => valueWith(mark, cell) !== undefined),
  );
  return possible.length === 1 ? possible[0] : undefined;
}

/** Three thirds may be written as 33% each. */
const ROUNDING_PERCENT = 1;

/** Weights are relative, so percentages that don't make 100 aren't the chances that were written. */
export function percentDoubts(column: readonly GridCell[], faces: readonly DeckFace[]): Doubt[] {
  if (!column.some(isPercentage) || faces.some(({ weight }) => weight === undefined)) return [];
  const sum = faces.reduce((total, { weight = 0 }) => total + weight, 0);
  const isOff = faces.length > 0 && Math.abs(sum - 100) > ROUNDING_PERCENT;
  return isOff ? [doubt('percent-total', { total: Number(sum.toPrecision(6)) })] : [];
}

/** Gives a reader of one column's weights. It gives `null` for a row that can't be played. */
export function weightReader(
  rows: readonly TableRow[],
  column: number,
  decimal: Mark | undefined,
  doubts: Doubt[],
): (row: TableRow) => number | null | undefined {
  const numbers = rows
    .map(({ cells }) => cells[column])
    .filter(isFilled)
    .filter(isNumeric);
  const mark = decimal ?? markShownBy(numbers);
  const hasPercentages = numbers.some(isPercentage);

  return (row) => {
    const cell = row.cells[column];
    if (!isFilled(cell)) {
      if (numbers.length > 0) doubts.push(doubt('missing-weight', atRow(row.index, rowWords(row))));
      return undefined;
    }
    const at = atRow(row.index, cell.text ?? '');
    const marks = mark ? [mark] : (['.', ','] as const);
    const values = marks.flatMap((each) => valueWith(each, cell) ?? []);
    // People seldom write three decimals, so "1.000" is more likely a thousand.
    const value = Math.max(...values);
    // A weight of 0 is a prize that is sold out.
    if (value !== 0 && !(value >= MIN_WEIGHT && value <= MAX_WEIGHT)) {
      doubts.push(doubt('bad-weight', at));
      return null;
    }
    if (new Set(values).size > 1) doubts.push(doubt('ambiguous-number', { ...at, value }));
    if (hasPercentages && !isPercentage(cell)) doubts.push(doubt('mixed-weights', at));
    return value;
  };
}
