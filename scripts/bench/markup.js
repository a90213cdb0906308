// The games as the benchmarks put them on a page.
import { GAMES } from '../lib/catalog.js';

export const element = (tag, attributes = '', children = '') =>
  `<${tag} seed="bench" ${attributes}>${children}</${tag}>`;

/** Each game past its first screen. */
export const IN_PLAY = {
  ...Object.fromEntries(GAMES.map((tag) => [tag, element(tag)])),
  'parrot-memory': element('parrot-memory', 'cards="14" flip-delay="300"'),
  'blackjack-table': element('blackjack-table', 'auto-deal'),
  'fortune-slots': element('fortune-slots', 'register="off" start-credits="1000"'),
  'fortune-wheel': element('fortune-wheel', 'duration="400"'),
};
