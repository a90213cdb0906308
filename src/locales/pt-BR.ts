// Generated from games.config.js by `npm run generate`. Do not edit.
import { registerLocale } from '../language/locale-registry.js';
import { texts as shared } from './pt-BR/shared.js';
import { texts as sharedEnding } from './pt-BR/shared.ending.js';
import { texts as sharedRefusals } from './pt-BR/shared.refusals.js';
import { texts as sharedSound } from './pt-BR/shared.sound.js';
import { texts as parrotMemory } from './pt-BR/parrot-memory.js';
import { texts as parrotMemoryExtras } from './pt-BR/parrot-memory.extras.js';
import { texts as colorGuess } from './pt-BR/color-guess.js';
import { texts as blackjackTable } from './pt-BR/blackjack-table.js';
import { texts as blackjackTableCasino } from './pt-BR/blackjack-table.casino.js';
import { texts as fortuneSlots } from './pt-BR/fortune-slots.js';
import { texts as fortuneWheel } from './pt-BR/fortune-wheel.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared: { ...shared, ...sharedEnding, ...sharedRefusals, ...sharedSound },
  'parrot-memory': { ...parrotMemory, ...parrotMemoryExtras },
  'color-guess': colorGuess,
  'blackjack-table': { ...blackjackTable, ...blackjackTableCasino },
  'fortune-slots': fortuneSlots,
  'fortune-wheel': fortuneWheel,
};

registerLocale('pt-BR', locale);

export default locale;
