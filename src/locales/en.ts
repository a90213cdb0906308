import { registerLocale } from '../language/locale-registry.js';
import { texts as blackjack } from './en/blackjack-table.js';
import { texts as casino } from './en/blackjack-table.casino.js';
import { texts as color } from './en/color-guess.js';
import { texts as memory } from './en/parrot-memory.js';
import { texts as shared } from './en/shared.js';
import { texts as slots } from './en/fortune-slots.js';

const locale = {
  shared,
  'parrot-memory': memory,
  'color-guess': color,
  'blackjack-table': { ...blackjack, ...casino },
  'fortune-slots': slots,
};

registerLocale('en', locale);

export default locale;
