import type { State } from '../../engine/rules.js';
import type { Played } from '../../store/definition.js';
import type { Step } from '../../store/timeline.js';
import type { SlotsTypes } from './rules.js';
import type { Grid } from './rules/grid.js';

export interface SpinStep extends Step<State<SlotsTypes>> {
  /** The three symbols of each column that has begun to land, from the first. */
  readonly landed: readonly Grid[];
  /** The prize, which the shown balance leaves out. The balance itself may yet be topped up. */
  readonly withheld: number;
}

const ROLL_MS = 900;
const LAND_MS = 400;

export const NO_RESULT: Partial<State<SlotsTypes>> = {
  grid: null,
  lines: [],
  message: undefined,
  code: undefined,
  data: undefined,
};

/** What turning reels show of the state: the grid from before, and nothing of any result. */
export const spinningView = (grid: Grid | null): Partial<State<SlotsTypes>> => ({
  ...NO_RESULT,
  phase: 'spinning',
  grid,
  finished: false,
});

/** The reels roll, and then the columns land one by one. */
export function slotsSteps({ before, result }: Played<SlotsTypes>): SpinStep[] {
  if (!result) return [];
  const columns = [0, 1, 2].map((column) => result.grid.filter((_id, cell) => cell % 3 === column));
  return [0, 1, 2, 3].map((count) => ({
    view: spinningView(before.spin?.grid ?? null),
    milliseconds: count ? LAND_MS : ROLL_MS,
    cue: count ? 'land' : 'roll',
    landed: columns.slice(0, count),
    withheld: result.prize,
  }));
}
