// Generated from games.config.js by `npm run generate`. Do not edit.
import { registerLocale } from '../language/locale-registry.js';
import { texts as shared } from './fr/shared.js';
import { texts as sharedEnding } from './fr/shared.ending.js';
import { texts as sharedRefusals } from './fr/shared.refusals.js';
import { texts as sharedSound } from './fr/shared.sound.js';
import { texts as parrotMemory } from './fr/parrot-memory.js';
import { texts as parrotMemoryExtras } from './fr/parrot-memory.extras.js';
import { texts as colorGuess } from './fr/color-guess.js';
import { texts as blackjackTable } from './fr/blackjack-table.js';
import { texts as blackjackTableCasino } from './fr/blackjack-table.casino.js';
import { texts as fortuneSlots } from './fr/fortune-slots.js';
import { texts as fortuneWheel } from './fr/fortune-wheel.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared: { ...shared, ...sharedEnding, ...sharedRefusals, ...sharedSound },
  'parrot-memory': { ...parrotMemory, ...parrotMemoryExtras },
  'color-guess': colorGuess,
  'blackjack-table': { ...blackjackTable, ...blackjackTableCasino },
  'fortune-slots': fortuneSlots,
  'fortune-wheel': fortuneWheel,
};

registerLocale('fr', locale);

export default locale;
