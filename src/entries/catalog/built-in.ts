// Generated from games.config.js by `npm run generate`. Do not edit.
import { memoryRules } from '../../games/parrot-memory/rules.js';
import { colorRules } from '../../games/color-guess/rules.js';
import { blackjackRules } from '../../games/blackjack-table/rules.js';
import { slotsRules } from '../../games/fortune-slots/rules.js';
import { wheelRules } from '../../games/fortune-wheel/rules.js';

export const BUILT_IN = [memoryRules, colorRules, blackjackRules, slotsRules, wheelRules];
