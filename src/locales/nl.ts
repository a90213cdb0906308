// Generated from games.config.js by `npm run generate`. Do not edit.
import { registerLocale } from '../language/locale-registry.js';
import { texts as shared } from './nl/shared.js';
import { texts as sharedEnding } from './nl/shared.ending.js';
import { texts as sharedRefusals } from './nl/shared.refusals.js';
import { texts as sharedSound } from './nl/shared.sound.js';
import { texts as parrotMemory } from './nl/parrot-memory.js';
import { texts as parrotMemoryExtras } from './nl/parrot-memory.extras.js';
import { texts as colorGuess } from './nl/color-guess.js';
import { texts as blackjackTable } from './nl/blackjack-table.js';
import { texts as blackjackTableCasino } from './nl/blackjack-table.casino.js';
import { texts as fortuneSlots } from './nl/fortune-slots.js';
import { texts as fortuneWheel } from './nl/fortune-wheel.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared: { ...shared, ...sharedEnding, ...sharedRefusals, ...sharedSound },
  'parrot-memory': { ...parrotMemory, ...parrotMemoryExtras },
  'color-guess': colorGuess,
  'blackjack-table': { ...blackjackTable, ...blackjackTableCasino },
  'fortune-slots': fortuneSlots,
  'fortune-wheel': fortuneWheel,
};

registerLocale('nl', locale);

export default locale;
