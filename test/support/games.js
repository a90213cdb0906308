// Generated from games.config.js by `npm run generate`. Do not edit.
import { player as parrotMemory } from './players/parrot-memory.js';
import { player as colorGuess } from './players/color-guess.js';
import { player as blackjackTable } from './players/blackjack-table.js';
import { player as fortuneSlots } from './players/fortune-slots.js';
import { player as fortuneWheel } from './players/fortune-wheel.js';

export const PLAYERS = {
  'parrot-memory': parrotMemory,
  'color-guess': colorGuess,
  'blackjack-table': blackjackTable,
  'fortune-slots': fortuneSlots,
  'fortune-wheel': fortuneWheel,
};

/** What the names of each game's exports begin with. */
export const NAMES = {
  'parrot-memory': 'Memory',
  'color-guess': 'Color',
  'blackjack-table': 'Blackjack',
  'fortune-slots': 'Slots',
  'fortune-wheel': 'Wheel',
};
