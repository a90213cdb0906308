/** Width over height of a card at its best. */
const CARD_SHAPE = 0.82;
/** How much larger the cards must be to make up for a last row that is all but empty. */
const RAGGED_COST = 0.3;

function bestColumns(count: number, stageShape: number): number {
  const cardSize = (columns: number): number => {
    const rows = Math.ceil(count / columns);
    const size = Math.min(stageShape / columns, CARD_SHAPE / rows);
    return size / (1 + RAGGED_COST * (rows - count / columns));
  };
  let best = count;
  for (let rows = 2; rows < count; rows++) {
    const columns = Math.ceil(count / rows);
    if (cardSize(columns) > cardSize(best)) best = columns;
  }
  return best;
}

/**
 * Custom properties from which the styles lay a board out: the columns for each of their container
 * queries, worked out for a stage whose width over height is typical of it.
 */
export const boardLayout = (count: number): string => `
  --_count:${count};
  --_tall:${bestColumns(count, 0.75)};
  --_square:${bestColumns(count, 1.15)};
  --_wide:${bestColumns(count, 1.75)};
  --_wider:${bestColumns(count, 2.8)}`;
