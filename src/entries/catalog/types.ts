// Generated from games.config.js by `npm run generate`. Do not edit.
import type { ParrotMemory } from '../../games/parrot-memory/element.js';
import type { MemoryTypes } from '../../games/parrot-memory/rules.js';
import type { ColorGuess } from '../../games/color-guess/element.js';
import type { ColorTypes } from '../../games/color-guess/rules.js';
import type { BlackjackTable } from '../../games/blackjack-table/element.js';
import type { BlackjackTypes } from '../../games/blackjack-table/rules.js';
import type { FortuneSlots } from '../../games/fortune-slots/element.js';
import type { SlotsTypes } from '../../games/fortune-slots/rules.js';
import type { FortuneWheel } from '../../games/fortune-wheel/element.js';
import type { WheelTypes } from '../../games/fortune-wheel/rules.js';

export interface Games {
  'parrot-memory': { element: ParrotMemory; types: MemoryTypes };
  'color-guess': { element: ColorGuess; types: ColorTypes };
  'blackjack-table': { element: BlackjackTable; types: BlackjackTypes };
  'fortune-slots': { element: FortuneSlots; types: SlotsTypes };
  'fortune-wheel': { element: FortuneWheel; types: WheelTypes };
}
