import { registerLocale } from '../language/locale-registry.js';
import { texts as blackjack } from './pl/blackjack-table.js';
import { texts as casino } from './pl/blackjack-table.casino.js';
import { texts as color } from './pl/color-guess.js';
import { texts as memory } from './pl/parrot-memory.js';
import { texts as shared } from './pl/shared.js';
import { texts as slots } from './pl/fortune-slots.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared,
  'parrot-memory': memory,
  'color-guess': color,
  'blackjack-table': { ...blackjack, ...casino },
  'fortune-slots': slots,
};

registerLocale('pl', locale);

export default locale;
