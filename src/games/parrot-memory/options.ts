import { wholeNumber } from '../../engine/options.js';
import type { StoreValues } from '../../store/options.js';
import { memoryRules } from './rules.js';

/** What the store reads. */
export const memoryOptions = {
  ...memoryRules.options,
  flipDelay: {
    ...wholeNumber(0, 60_000, 1000),
    help: 'Milliseconds that a wrong pair stays up, from 0 to 60000.',
  },
};

export type MemoryValues = StoreValues<typeof memoryOptions>;
