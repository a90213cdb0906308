// Generated from games.config.js by `npm run generate`. Do not edit.
import { registerLocale } from '../language/locale-registry.js';
import { texts as shared } from './tr/shared.js';
import { texts as sharedEnding } from './tr/shared.ending.js';
import { texts as sharedRefusals } from './tr/shared.refusals.js';
import { texts as sharedSound } from './tr/shared.sound.js';
import { texts as parrotMemory } from './tr/parrot-memory.js';
import { texts as parrotMemoryExtras } from './tr/parrot-memory.extras.js';
import { texts as colorGuess } from './tr/color-guess.js';
import { texts as blackjackTable } from './tr/blackjack-table.js';
import { texts as blackjackTableCasino } from './tr/blackjack-table.casino.js';
import { texts as fortuneSlots } from './tr/fortune-slots.js';
import { texts as fortuneWheel } from './tr/fortune-wheel.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared: { ...shared, ...sharedEnding, ...sharedRefusals, ...sharedSound },
  'parrot-memory': { ...parrotMemory, ...parrotMemoryExtras },
  'color-guess': colorGuess,
  'blackjack-table': { ...blackjackTable, ...blackjackTableCasino },
  'fortune-slots': fortuneSlots,
  'fortune-wheel': fortuneWheel,
};

registerLocale('tr', locale);

export default locale;
