import { registerLocale } from '../language/locale-registry.js';
import { texts as blackjack } from './ar/blackjack-table.js';
import { texts as casino } from './ar/blackjack-table.casino.js';
import { texts as color } from './ar/color-guess.js';
import { texts as memory } from './ar/parrot-memory.js';
import { texts as shared } from './ar/shared.js';
import { texts as slots } from './ar/fortune-slots.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared,
  'parrot-memory': memory,
  'color-guess': color,
  'blackjack-table': { ...blackjack, ...casino },
  'fortune-slots': slots,
};

registerLocale('ar', locale);

export default locale;
