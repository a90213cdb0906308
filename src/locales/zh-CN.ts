// Generated from games.config.js by `npm run generate`. Do not edit.
import { registerLocale } from '../language/locale-registry.js';
import { texts as shared } from './zh-CN/shared.js';
import { texts as sharedEnding } from './zh-CN/shared.ending.js';
import { texts as sharedRefusals } from './zh-CN/shared.refusals.js';
import { texts as sharedSound } from './zh-CN/shared.sound.js';
import { texts as parrotMemory } from './zh-CN/parrot-memory.js';
import { texts as parrotMemoryExtras } from './zh-CN/parrot-memory.extras.js';
import { texts as colorGuess } from './zh-CN/color-guess.js';
import { texts as blackjackTable } from './zh-CN/blackjack-table.js';
import { texts as blackjackTableCasino } from './zh-CN/blackjack-table.casino.js';
import { texts as fortuneSlots } from './zh-CN/fortune-slots.js';
import { texts as fortuneWheel } from './zh-CN/fortune-wheel.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared: { ...shared, ...sharedEnding, ...sharedRefusals, ...sharedSound },
  'parrot-memory': { ...parrotMemory, ...parrotMemoryExtras },
  'color-guess': colorGuess,
  'blackjack-table': { ...blackjackTable, ...blackjackTableCasino },
  'fortune-slots': fortuneSlots,
  'fortune-wheel': fortuneWheel,
};

registerLocale('zh-CN', locale);

export default locale;
