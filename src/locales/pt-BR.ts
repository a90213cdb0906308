import { registerLocale } from '../core/locale-registry.js';
import { blackjack } from './pt-BR/blackjack.js';
import { casino } from './pt-BR/casino.js';
import { color } from './pt-BR/color.js';
import { memory } from './pt-BR/memory.js';
import { shared } from './pt-BR/shared.js';
import { slots } from './pt-BR/slots.js';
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
