// Generated from games.config.js by `npm run generate`. Do not edit.
import { registerLocale } from '../language/locale-registry.js';
import { texts as shared } from './it/shared.js';
import { texts as sharedEnding } from './it/shared.ending.js';
import { texts as sharedRefusals } from './it/shared.refusals.js';
import { texts as sharedSound } from './it/shared.sound.js';
import { texts as parrotMemory } from './it/parrot-memory.js';
import { texts as parrotMemoryExtras } from './it/parrot-memory.extras.js';
import { texts as colorGuess } from './it/color-guess.js';
import { texts as blackjackTable } from './it/blackjack-table.js';
import { texts as blackjackTableCasino } from './it/blackjack-table.casino.js';
import { texts as fortuneSlots } from './it/fortune-slots.js';
import { texts as fortuneWheel } from './it/fortune-wheel.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared: { ...shared, ...sharedEnding, ...sharedRefusals, ...sharedSound },
  'parrot-memory': { ...parrotMemory, ...parrotMemoryExtras },
  'color-guess': colorGuess,
  'blackjack-table': { ...blackjackTable, ...blackjackTableCasino },
  'fortune-slots': fortuneSlots,
  'fortune-wheel': fortuneWheel,
};

registerLocale('it', locale);

export default locale;
