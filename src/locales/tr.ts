import { registerLocale } from '../language/locale-registry.js';
import { texts as blackjack } from './tr/blackjack-table.js';
import { texts as casino } from './tr/blackjack-table.casino.js';
import { texts as color } from './tr/color-guess.js';
import { texts as memory } from './tr/parrot-memory.js';
import { texts as shared } from './tr/shared.js';
import { texts as slots } from './tr/fortune-slots.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared,
  'parrot-memory': memory,
  'color-guess': color,
  'blackjack-table': { ...blackjack, ...casino },
  'fortune-slots': slots,
};

registerLocale('tr', locale);

export default locale;
