/** Width over height of a card at its best. */
const CARD_SHAPE = 0.82;
/** How much larger the cards must be to make up for a last row that is all but empty. */
const RAGGED_COST = 0.3;
/** Width over height of the stage, in the middle of each of the board's container queries. */
const STAGE_SHAPES = { tall: 0.75, square: 1.15, wide: 1.75, wider: 2.8 };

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

/** Custom properties from which the styles lay a board out, whatever the shape of its stage. */
export const boardLayout = (count: number): string =>
  Object.entries(STAGE_SHAPES)
    .map(([name, shape]) => `--_${name}:${bestColumns(count, shape)};`)
    .join('') + `--_count:${count}`;
