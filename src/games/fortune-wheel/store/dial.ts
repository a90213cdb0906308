// Where the slices lie on the wheel. Angles are in degrees, clockwise from the top.
import type { WheelTypes } from '../rules.js';
import { chancesOf, type Slice } from '../rules/slices.js';

export interface Wedge {
  readonly slice: Slice;
  readonly start: number;
  readonly width: number;
  /** The angles of its pegs: one at its start, and more along a wide slice. */
  readonly pegs: readonly number[];
}

/** The wheel's face as it is drawn. */
export interface Dial {
  readonly wedges: readonly Wedge[];
  /** How far it is turned when at rest. At 0 the pointer is between two slices, and so on neither. */
  readonly angle: number;
  /** The wedge that has won, once the wheel rests on it. */
  readonly winner?: Wedge;
}

export type Widths = 'weighted' | 'equal';

const PEG_SPACING = 20;
/** The share of the way between two pegs that the pointer keeps clear of each. */
const CLEARANCE = 0.22;

export function layOut(slices: readonly Slice[], widths: Widths): Wedge[] {
  const chances = chancesOf(slices);
  let end = 0;
  return slices.map((slice, index) => {
    const start = end;
    const width = 360 * (widths === 'equal' ? 1 / slices.length : Number(chances[index]));
    const length = Math.max(Math.round(width / PEG_SPACING), 1);
    end += width;
    return {
      slice,
      start,
      width,
      pegs: Array.from({ length }, (_, peg) => start + (width * peg) / length),
    };
  });
}

/** The dial as a spin has left it: with the pointer inside the slice won, and clear of its pegs. */
export function dialAfter({ slices, spin }: WheelTypes['game'], widths: Widths): Dial {
  if (!spin) return { wedges: layOut(slices, widths), angle: 0 };
  const wedges = layOut(spin.slices, widths);
  const winner = wedges[spin.winner] as Wedge;
  const gaps = spin.across * winner.pegs.length;
  const cleared = Math.floor(gaps) + CLEARANCE + (gaps % 1) * (1 - 2 * CLEARANCE);
  return { wedges, winner, angle: -(winner.start + (winner.width * cleared) / winner.pegs.length) };
}

/** An angle from 0 up to 360. */
export const withinTurn = (angle: number): number => ((angle % 360) + 360) % 360;

/** The index of the wedge under the pointer, when the wheel is turned this far. */
export const wedgeAt = (wedges: readonly Wedge[], angle: number): number =>
  wedges.filter(({ start }) => start <= withinTurn(-angle)).length - 1;
