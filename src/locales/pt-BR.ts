import { registerLocale } from '../language/locale-registry.js';
import { texts as blackjack } from './pt-BR/blackjack-table.js';
import { texts as casino } from './pt-BR/blackjack-table.casino.js';
import { texts as color } from './pt-BR/color-guess.js';
import { texts as memory } from './pt-BR/parrot-memory.js';
import { texts as shared } from './pt-BR/shared.js';
import { texts as slots } from './pt-BR/fortune-slots.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared,
  'parrot-memory': memory,
  'color-guess': color,
  'blackjack-table': { ...blackjack, ...casino },
  'fortune-slots': slots,
};

registerLocale('pt-BR', locale);

export default locale;
