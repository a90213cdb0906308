// Everything that a simple or classic table without the coach can do without.
import { texts as tableEn } from '../../locales/en/blackjack-table.js';
import { texts as en } from '../../locales/en/blackjack-table.casino.js';
import { texts as tablePtBR } from '../../locales/pt-BR/blackjack-table.js';
import { texts as ptBR } from '../../locales/pt-BR/blackjack-table.casino.js';
import { review } from './controller/review.js';
import { casino } from './rules/casino.js';
import { advise } from './rules/coach.js';
import { countOf } from './rules/count.js';
import { CasinoView } from './view/casino-view.js';
import { casinoStyles } from './view/casino.styles.js';
import { CoachView } from './view/coach-view.js';
import { coachStyles } from './view/coach.styles.js';

export const extras = {
  casino,
  countOf,
  advise,
  review,
  CasinoView,
  CoachView,
  styles: [casinoStyles, coachStyles],
  texts: { en: { ...tableEn, ...en }, 'pt-BR': { ...tablePtBR, ...ptBR } },
};

export type Extras = typeof extras;
