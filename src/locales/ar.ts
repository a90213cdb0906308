// Generated from games.config.js by `npm run generate`. Do not edit.
import { registerLocale } from '../language/locale-registry.js';
import { texts as shared } from './ar/shared.js';
import { texts as sharedEnding } from './ar/shared.ending.js';
import { texts as sharedRefusals } from './ar/shared.refusals.js';
import { texts as sharedSound } from './ar/shared.sound.js';
import { texts as parrotMemory } from './ar/parrot-memory.js';
import { texts as parrotMemoryExtras } from './ar/parrot-memory.extras.js';
import { texts as colorGuess } from './ar/color-guess.js';
import { texts as blackjackTable } from './ar/blackjack-table.js';
import { texts as blackjackTableCasino } from './ar/blackjack-table.casino.js';
import { texts as fortuneSlots } from './ar/fortune-slots.js';
import { texts as fortuneWheel } from './ar/fortune-wheel.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared: { ...shared, ...sharedEnding, ...sharedRefusals, ...sharedSound },
  'parrot-memory': { ...parrotMemory, ...parrotMemoryExtras },
  'color-guess': colorGuess,
  'blackjack-table': { ...blackjackTable, ...blackjackTableCasino },
  'fortune-slots': fortuneSlots,
  'fortune-wheel': fortuneWheel,
};

registerLocale('ar', locale);

export default locale;
