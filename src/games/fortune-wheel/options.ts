import { oneOf, wholeNumber } from '../../engine/options.js';
import { resolverOption } from '../../promotions/store/remote-spin.js';
import { signUpOptions } from '../../promotions/store/sign-up.js';
import type { StoreValues } from '../../store/options.js';
import { wheelRules, type WheelAnswer } from './rules.js';

/** What the store reads. */
export const wheelOptions = {
  ...wheelRules.options,
  ...signUpOptions({ ask: '', phone: 'any' }),
  slices: {
    ...oneOf(['weighted', 'equal'], 'weighted'),
    help: 'Draws each slice as wide as its chance (`weighted`), or all alike (`equal`). The chances stay the same.',
  },
  duration: { ...wholeNumber(0, 60_000, 5000), help: 'The milliseconds that a spin takes.' },
  resolveSpin: resolverOption<WheelAnswer>(),
};

export type WheelValues = StoreValues<typeof wheelOptions>;
