import { registerLocale } from '../language/locale-registry.js';
import { texts as blackjack } from './fr/blackjack-table.js';
import { texts as casino } from './fr/blackjack-table.casino.js';
import { texts as color } from './fr/color-guess.js';
import { texts as memory } from './fr/parrot-memory.js';
import { texts as shared } from './fr/shared.js';
import { texts as slots } from './fr/fortune-slots.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared,
  'parrot-memory': memory,
  'color-guess': color,
  'blackjack-table': { ...blackjack, ...casino },
  'fortune-slots': slots,
};

registerLocale('fr', locale);

export default locale;
