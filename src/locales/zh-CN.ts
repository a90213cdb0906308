import { registerLocale } from '../language/locale-registry.js';
import { texts as blackjack } from './zh-CN/blackjack-table.js';
import { texts as casino } from './zh-CN/blackjack-table.casino.js';
import { texts as color } from './zh-CN/color-guess.js';
import { texts as memory } from './zh-CN/parrot-memory.js';
import { texts as shared } from './zh-CN/shared.js';
import { texts as slots } from './zh-CN/fortune-slots.js';
import type { WholeLocale } from './locale.js';

const locale: WholeLocale = {
  shared,
  'parrot-memory': memory,
  'color-guess': color,
  'blackjack-table': { ...blackjack, ...casino },
  'fortune-slots': slots,
};

registerLocale('zh-CN', locale);

export default locale;
