// What the view of a simple or classic table without the coach can do without.
import { texts as en } from '../../../locales/en/blackjack-table.casino.js';
import { texts as tableEn } from '../../../locales/en/blackjack-table.js';
import { texts as ptBR } from '../../../locales/pt-BR/blackjack-table.casino.js';
import { texts as tablePtBR } from '../../../locales/pt-BR/blackjack-table.js';
import { casinoStyles } from './casino.styles.js';
import { coachStyles } from './coach.styles.js';

export { CasinoView } from './casino-view.js';
export { CoachView } from './coach-view.js';
export const styles = [casinoStyles, coachStyles];
export const texts = { en: { ...tableEn, ...en }, 'pt-BR': { ...tablePtBR, ...ptBR } };
