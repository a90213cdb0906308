// Generated from games.config.js by `npm run generate`. Do not edit.
import { registerLocale } from '../language/locale-registry.js';
import { texts as shared } from './de/shared.js';
import { texts as sharedEnding } from './de/shared.ending.js';
import { texts as sharedRefusals } from './de/shared.refusals.js';
import { texts as sharedSound } from './de/shared.sound.js';
import { texts as parrotMemory } from './de/parrot-memory.js';
import { texts as parrotMemoryExtras } from './de/parrot-memory.extras.js';
import { texts as colorGuess } from './de/color-guess.js';
import { texts as blackjackTable } from './de/blackjack-table.js';
import { texts as blackjackTableCasino } from './de/blackjack-table.casino.js';
import { texts as fortuneSlots } from './de/fortune-slots.js';
import { texts as fortuneWheel } from './de/fortune-wheel.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared: { ...shared, ...sharedEnding, ...sharedRefusals, ...sharedSound },
  'parrot-memory': { ...parrotMemory, ...parrotMemoryExtras },
  'color-guess': colorGuess,
  'blackjack-table': { ...blackjackTable, ...blackjackTableCasino },
  'fortune-slots': fortuneSlots,
  'fortune-wheel': fortuneWheel,
};

registerLocale('de', locale);

export default locale;
