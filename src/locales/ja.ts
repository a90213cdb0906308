import { registerLocale } from '../language/locale-registry.js';
import { texts as blackjack } from './ja/blackjack-table.js';
import { texts as casino } from './ja/blackjack-table.casino.js';
import { texts as color } from './ja/color-guess.js';
import { texts as memory } from './ja/parrot-memory.js';
import { texts as shared } from './ja/shared.js';
import { texts as slots } from './ja/fortune-slots.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared,
  'parrot-memory': memory,
  'color-guess': color,
  'blackjack-table': { ...blackjack, ...casino },
  'fortune-slots': slots,
};

registerLocale('ja', locale);

export default locale;
