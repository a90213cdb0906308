import type { Box } from './parts.js';

export interface Label {
  readonly name: string;
  readonly side: 'left' | 'right';
  readonly y: number;
  /** Where its line ends, on the edge of the part. */
  readonly target: { readonly x: number; readonly y: number };
}

const ROW_HEIGHT = 26;
/** The dot at a line's end touches its part from outside, and so covers no letter. */
const DOT = 4;
/** A line's slant, and its distance from the middle of its part, count for more than its length. */
const COSTS = { length: 1, slant: 8, offCentre: 2 };

const heightOf = ([box]: readonly Box[]): number => (box ? box.bottom - box.top : 0);

/** Gives each part the best free row beside the game. Thin parts have the least choice, and go first. */
export function placeLabels(parts: Map<string, Box[]>, width: number, height: number): Label[] {
  const rows = Array.from({ length: height / ROW_HEIGHT }, (_, row) => (row + 0.5) * ROW_HEIGHT);
  const places = rows.flatMap((y) => (['left', 'right'] as const).map((side) => ({ side, y })));
  const free = new Set(places);

  return [...parts]
    .sort(([, one], [, other]) => heightOf(one) - heightOf(other))
    .flatMap(([name, boxes]) => {
      const choices = [...free].flatMap((place) =>
        boxes.map((box) => {
          const middle = (box.top + box.bottom) / 2;
          const reach = (box.bottom - box.top) / 3;
          const y = Math.min(Math.max(place.y, middle - reach), middle + reach);
          const cost =
            COSTS.length * (place.side === 'left' ? box.left : width - box.right) +
            COSTS.slant * Math.abs(place.y - y) +
            COSTS.offCentre * Math.abs(y - middle);
          return {
            place,
            target: { x: place.side === 'left' ? box.left - DOT : box.right + DOT, y },
            cost,
          };
        }),
      );
      const [best] = choices.sort((one, other) => one.cost - other.cost);
      if (!best) return [];
      free.delete(best.place);
      return [{ name, ...best.place, target: best.target }];
    });
}
