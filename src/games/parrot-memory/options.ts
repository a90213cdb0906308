import { oneOf, wholeNumber } from '../../engine/options.js';
import type { StoreValues } from '../../store/options.js';
import { memoryRules } from './rules.js';

/** What the store reads. */
export const memoryOptions = {
  ...memoryRules.options,
  flipDelay: {
    ...wholeNumber(0, 60_000, null),
    help: 'Milliseconds that a wrong pair stays up, from 0 to 60000. Absent: 1000, or as long as the second card takes to read.',
  },
  clockStart: {
    ...oneOf(['deal', 'flip'], 'deal'),
    help: 'When a board’s clock starts: at the `deal`, or at the first `flip`.',
  },
};

export type MemoryValues = StoreValues<typeof memoryOptions>;
