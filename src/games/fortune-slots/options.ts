import { resolverOption } from '../../promotions/store/remote-spin.js';
import { signUpOptions } from '../../promotions/store/sign-up.js';
import type { StoreValues } from '../../store/options.js';
import { slotsRules, type SpinAnswer } from './rules.js';

/** What the store reads. */
export const slotsOptions = {
  ...slotsRules.options,
  ...signUpOptions({ ask: 'name phone', phone: 'br' }),
  resolveSpin: resolverOption<SpinAnswer>(),
};

export type SlotsValues = StoreValues<typeof slotsOptions>;
