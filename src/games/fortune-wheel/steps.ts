import type { State } from '../../engine/rules.js';
import type { Played } from '../../store/definition.js';
import type { Step } from '../../store/timeline.js';
import type { WheelValues } from './options.js';
import type { WheelTypes } from './rules.js';
import { RUN_UP_MS } from './store/motion.js';

export interface WheelStep extends Step<State<WheelTypes>> {
  /** Whether the wheel is still gathering speed. */
  readonly isRunUp: boolean;
}

/** What a turning wheel shows of the state: nothing of any result. */
export const spinningView: Partial<State<WheelTypes>> = {
  phase: 'spinning',
  prize: null,
  finished: false,
};

/** A wheel that has waited for a server is at full speed already. */
export const runUpOf = ({ remote, duration }: WheelValues): number =>
  remote ? 0 : Math.min(RUN_UP_MS, duration / 4);

/** The wheel gathers speed, and then slows for the rest of the spin. */
export function wheelSteps({
  before,
  options,
  view,
}: Played<WheelTypes, WheelValues>): WheelStep[] {
  const turning = { ...view(before), ...spinningView };
  const runUp = runUpOf(options);
  const slowing = { view: turning, milliseconds: options.duration - runUp, isRunUp: false };
  return options.remote
    ? [slowing]
    : [{ view: turning, milliseconds: runUp, cue: 'spin', isRunUp: true }, slowing];
}
