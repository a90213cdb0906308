/** In pixels, as are all the lengths here. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The space for a board, with the gap between its cards and the game's font size. */
export interface Room extends Size {
  readonly gap: number;
  readonly em: number;
}

/** What the faces on a board ask of a card. */
export interface Demand {
  /** Width over height of a card at its widest. */
  readonly widest: number;
  /** Height over width of a card at its tallest. */
  readonly tallest: number;
  readonly leastWidth: number;
  leastHeight(width: number): number;
  /** How well the faces would show on a card. More is better. */
  worth(card: Size): number;
}

export interface Shape extends Size {
  readonly columns: number;
  /** The least height in which the board would need no scrolling. */
  readonly needed: number;
}

/** Width over height of a picture's card at its best, and height over width of any at its tallest. */
const CARD_SHAPE = 0.82;
const TALLEST = 1.3;
const LARGEST_EMS = 13;
/** How much larger the cards must be to make up for a last row that is all but empty. */
const RAGGED_COST = 0.3;
/** So many cards are shrunk to fit the stage. More than that keep a size that is easy to tap. */
const MOST_SHRUNK_CARDS = 24;
const NARROWEST = 36;
/** How much of a row shows at the foot of a board that scrolls. */
const PEEK = 0.65;

/** What pictures ask of a card: only that it be large. */
export function pictureDemand(count: number, widest: number): Demand {
  const least = count > MOST_SHRUNK_CARDS ? 57 : NARROWEST;
  return {
    widest,
    tallest: TALLEST,
    leastWidth: least,
    leastHeight: () => least,
    worth: ({ width, height }) => Math.min(width, CARD_SHAPE * height),
  };
}

/** The columns and the card's size that show the faces best, or else that scroll the least. */
export function chooseShape(count: number, room: Room, demand: Demand): Shape {
  const mostColumns = Math.floor((room.width + room.gap - 1) / (demand.leastWidth + room.gap));
  const length = Math.max(1, Math.min(count, mostColumns) - 1);
  const shapes = Array.from({ length }, (_, index) => shapeOf(count, index + 2, room, demand));
  const needed = Math.min(...shapes.map((shape) => shape.needed));
  const worth = (shape: Shape): number => {
    const rows = count / shape.columns;
    return demand.worth(shape) / (1 + RAGGED_COST * (Math.ceil(rows) - rows));
  };
  const best = shapes
    .filter((shape) => shape.needed <= Math.max(needed, room.height))
    .reduce((one, other) => (worth(other) > worth(one) ? other : one));
  return { ...best, needed };
}

/** Heightens the cards until the room's edge cuts through a row, as whole rows would look like all. */
export function withRowCut(shape: Shape, { height: room, gap }: Room): Shape {
  const rows = Math.floor((room - PEEK * shape.height) / (shape.height + gap));
  return rows < 1 ? shape : { ...shape, height: (room - rows * gap) / (rows + PEEK) };
}

export function shapeOf(count: number, columns: number, room: Room, demand: Demand): Shape {
  const { gap } = room;
  const rows = Math.ceil(count / columns);
  const share = (length: number, parts: number): number => (length + gap - 1) / parts - gap;
  const largest = Math.max(LARGEST_EMS * room.em * Math.sqrt(demand.widest), demand.leastWidth);
  const column = Math.min(Math.max(share(room.width, columns), NARROWEST), largest);
  const least = demand.leastHeight(column);
  const row = Math.max(share(room.height, rows), least);
  // A card is narrowed to keep its shape, unless its words need the width.
  const shapely = Math.min(column, Math.max(row * demand.widest, demand.leastWidth));
  const width = demand.leastHeight(shapely) > row ? column : shapely;
  const height = Math.max(least, Math.min(row, width * demand.tallest));
  return { columns, width, height, needed: Math.ceil(rows * (least + gap) - gap) + 1 };
}
