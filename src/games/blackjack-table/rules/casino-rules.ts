import { casino } from './casino.js';
import { drill } from './drill.js';
import type { RuleSet } from './table.js';
import type { BlackjackOptions } from './types.js';

/** The rule set of a table with `rules="casino"`. */
export const casinoRules = (options: BlackjackOptions): RuleSet => (options.drill ? drill : casino);
