import { registerLocale } from '../language/locale-registry.js';
import { texts as blackjack } from './nl/blackjack-table.js';
import { texts as casino } from './nl/blackjack-table.casino.js';
import { texts as color } from './nl/color-guess.js';
import { texts as memory } from './nl/parrot-memory.js';
import { texts as shared } from './nl/shared.js';
import { texts as slots } from './nl/fortune-slots.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared,
  'parrot-memory': memory,
  'color-guess': color,
  'blackjack-table': { ...blackjack, ...casino },
  'fortune-slots': slots,
};

registerLocale('nl', locale);

export default locale;
