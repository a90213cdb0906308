// Generated from games.config.js by `npm run generate`. Do not edit.
import { registerLocale } from '../language/locale-registry.js';
import { texts as shared } from './es/shared.js';
import { texts as sharedEnding } from './es/shared.ending.js';
import { texts as sharedRefusals } from './es/shared.refusals.js';
import { texts as sharedSound } from './es/shared.sound.js';
import { texts as parrotMemory } from './es/parrot-memory.js';
import { texts as parrotMemoryExtras } from './es/parrot-memory.extras.js';
import { texts as colorGuess } from './es/color-guess.js';
import { texts as blackjackTable } from './es/blackjack-table.js';
import { texts as blackjackTableCasino } from './es/blackjack-table.casino.js';
import { texts as fortuneSlots } from './es/fortune-slots.js';
import { texts as fortuneWheel } from './es/fortune-wheel.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared: { ...shared, ...sharedEnding, ...sharedRefusals, ...sharedSound },
  'parrot-memory': { ...parrotMemory, ...parrotMemoryExtras },
  'color-guess': colorGuess,
  'blackjack-table': { ...blackjackTable, ...blackjackTableCasino },
  'fortune-slots': fortuneSlots,
  'fortune-wheel': fortuneWheel,
};

registerLocale('es', locale);

export default locale;
