// Generated from games.config.js by `npm run generate`. Do not edit.
import { registerLocale } from '../language/locale-registry.js';
import { texts as shared } from './ja/shared.js';
import { texts as sharedEnding } from './ja/shared.ending.js';
import { texts as sharedRefusals } from './ja/shared.refusals.js';
import { texts as sharedSound } from './ja/shared.sound.js';
import { texts as parrotMemory } from './ja/parrot-memory.js';
import { texts as parrotMemoryExtras } from './ja/parrot-memory.extras.js';
import { texts as colorGuess } from './ja/color-guess.js';
import { texts as blackjackTable } from './ja/blackjack-table.js';
import { texts as blackjackTableCasino } from './ja/blackjack-table.casino.js';
import { texts as fortuneSlots } from './ja/fortune-slots.js';
import { texts as fortuneWheel } from './ja/fortune-wheel.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared: { ...shared, ...sharedEnding, ...sharedRefusals, ...sharedSound },
  'parrot-memory': { ...parrotMemory, ...parrotMemoryExtras },
  'color-guess': colorGuess,
  'blackjack-table': { ...blackjackTable, ...blackjackTableCasino },
  'fortune-slots': fortuneSlots,
  'fortune-wheel': fortuneWheel,
};

registerLocale('ja', locale);

export default locale;
