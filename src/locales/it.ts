import { registerLocale } from '../language/locale-registry.js';
import { texts as blackjack } from './it/blackjack-table.js';
import { texts as casino } from './it/blackjack-table.casino.js';
import { texts as color } from './it/color-guess.js';
import { texts as memory } from './it/parrot-memory.js';
import { texts as shared } from './it/shared.js';
import { texts as slots } from './it/fortune-slots.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared,
  'parrot-memory': memory,
  'color-guess': color,
  'blackjack-table': { ...blackjack, ...casino },
  'fortune-slots': slots,
};

registerLocale('it', locale);

export default locale;
