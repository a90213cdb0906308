// Generated from games.config.js by `npm run generate`. Do not edit.
import { registerLocale } from '../language/locale-registry.js';
import { texts as shared } from './en/shared.js';
import { texts as sharedEnding } from './en/shared.ending.js';
import { texts as sharedRefusals } from './en/shared.refusals.js';
import { texts as sharedSound } from './en/shared.sound.js';
import { texts as parrotMemory } from './en/parrot-memory.js';
import { texts as parrotMemoryExtras } from './en/parrot-memory.extras.js';
import { texts as colorGuess } from './en/color-guess.js';
import { texts as blackjackTable } from './en/blackjack-table.js';
import { texts as blackjackTableCasino } from './en/blackjack-table.casino.js';
import { texts as fortuneSlots } from './en/fortune-slots.js';
import { texts as fortuneWheel } from './en/fortune-wheel.js';

const locale = {
  shared: { ...shared, ...sharedEnding, ...sharedRefusals, ...sharedSound },
  'parrot-memory': { ...parrotMemory, ...parrotMemoryExtras },
  'color-guess': colorGuess,
  'blackjack-table': { ...blackjackTable, ...blackjackTableCasino },
  'fortune-slots': fortuneSlots,
  'fortune-wheel': fortuneWheel,
};

registerLocale('en', locale);

export default locale;
