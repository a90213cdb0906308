import type { Decision } from '../table.js';
import type { BlackjackOptions } from '../types.js';
import type { Opinion } from './advice.js';

/** The key of a sentence, which may quote the opinion's `odds`. */
export type Reason =
  | 'whyHit'
  | 'whyHitFreely'
  | 'whyStand'
  | 'whyStandSoft'
  | 'whyWait'
  | 'whyDouble'
  | 'whyNotDouble'
  | 'whySplit'
  | 'whySplitToLoseLess'
  | 'whyNotSplit'
  | 'whySurrender'
  | 'whyNotSurrender'
  | 'whyDecline';

/** Why the best play is best or, where the player chose to stake more or give up, why that isn't. */
export function reasonFor(
  { best, values, odds, total }: Opinion,
  { rules }: BlackjackOptions,
  made: Decision = best,
): Reason {
  if (made !== best) {
    if (made === 'double' && best === 'hit') return 'whyNotDouble';
    if (made === 'split' && best !== 'surrender') return 'whyNotSplit';
    if (made === 'surrender') return 'whyNotSurrender';
  }
  switch (best) {
    case 'hit':
      return odds.busts ? 'whyHit' : 'whyHitFreely';
    case 'stand':
      if (!odds.busts) return 'whyStandSoft';
      return rules === 'casino' && total < 17 ? 'whyWait' : 'whyStand';
    case 'double':
      return 'whyDouble';
    case 'split':
      return (values.split ?? 0) > 0 ? 'whySplit' : 'whySplitToLoseLess';
    case 'surrender':
      return 'whySurrender';
    default:
      // Three cards in view never leave a third of a shoe as tens, so insurance is never best.
      return 'whyDecline';
  }
}
