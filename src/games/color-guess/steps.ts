import type { Played } from '../../store/definition.js';
import type { Step } from '../../store/timeline.js';
import type { ColorTypes } from './rules.js';

/** Nothing here takes time. A guess that ends its round has the round's outcome for a cue. */
export function colorSteps({ move, after }: Played<ColorTypes>): Step[] {
  if (after.phase === 'over') return [];
  return [{ cue: move.type === 'guess' ? 'miss' : 'deal' }];
}
