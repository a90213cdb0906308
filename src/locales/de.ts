import { registerLocale } from '../language/locale-registry.js';
import { texts as blackjack } from './de/blackjack-table.js';
import { texts as casino } from './de/blackjack-table.casino.js';
import { texts as color } from './de/color-guess.js';
import { texts as memory } from './de/parrot-memory.js';
import { texts as shared } from './de/shared.js';
import { texts as slots } from './de/fortune-slots.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared,
  'parrot-memory': memory,
  'color-guess': color,
  'blackjack-table': { ...blackjack, ...casino },
  'fortune-slots': slots,
};

registerLocale('de', locale);

export default locale;
