// Generated from games.config.js by `npm run generate`. Do not edit.
import { registerLocale } from '../language/locale-registry.js';
import { texts as shared } from './pl/shared.js';
import { texts as sharedEnding } from './pl/shared.ending.js';
import { texts as sharedRefusals } from './pl/shared.refusals.js';
import { texts as sharedSound } from './pl/shared.sound.js';
import { texts as parrotMemory } from './pl/parrot-memory.js';
import { texts as parrotMemoryExtras } from './pl/parrot-memory.extras.js';
import { texts as colorGuess } from './pl/color-guess.js';
import { texts as blackjackTable } from './pl/blackjack-table.js';
import { texts as blackjackTableCasino } from './pl/blackjack-table.casino.js';
import { texts as fortuneSlots } from './pl/fortune-slots.js';
import { texts as fortuneWheel } from './pl/fortune-wheel.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared: { ...shared, ...sharedEnding, ...sharedRefusals, ...sharedSound },
  'parrot-memory': { ...parrotMemory, ...parrotMemoryExtras },
  'color-guess': colorGuess,
  'blackjack-table': { ...blackjackTable, ...blackjackTableCasino },
  'fortune-slots': fortuneSlots,
  'fortune-wheel': fortuneWheel,
};

registerLocale('pl', locale);

export default locale;
