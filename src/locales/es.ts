import { registerLocale } from '../language/locale-registry.js';
import { texts as blackjack } from './es/blackjack-table.js';
import { texts as casino } from './es/blackjack-table.casino.js';
import { texts as color } from './es/color-guess.js';
import { texts as memory } from './es/parrot-memory.js';
import { texts as shared } from './es/shared.js';
import { texts as slots } from './es/fortune-slots.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared,
  'parrot-memory': memory,
  'color-guess': color,
  'blackjack-table': { ...blackjack, ...casino },
  'fortune-slots': slots,
};

registerLocale('es', locale);

export default locale;
