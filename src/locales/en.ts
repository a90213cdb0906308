import { registerLocale } from '../core/locale-registry.js';
import { blackjack } from './en/blackjack.js';
import { casino } from './en/casino.js';
import { color } from './en/color.js';
import { memory } from './en/memory.js';
import { shared } from './en/shared.js';
import { slots } from './en/slots.js';

const locale = {
  shared,
  'parrot-memory': memory,
  'color-guess': color,
  'blackjack-table': { ...blackjack, ...casino },
  'fortune-slots': slots,
};

registerLocale('en', locale);

export default locale;
