// What a game of parrots for one player can do without.
import { texts as extrasEn } from '../../locales/en/parrot-memory.extras.js';
import { texts as extrasPtBR } from '../../locales/pt-BR/parrot-memory.extras.js';
import { texts as en } from '../../locales/en/parrot-memory.js';
import { texts as ptBR } from '../../locales/pt-BR/parrot-memory.js';
import { legibilityStyles } from './extras/legibility.styles.js';
import { reviewStyles } from '../../study/view/review.styles.js';
import { teamStyles } from '../../study/view/teams.styles.js';

export { ExtraViews } from './extras/views.js';
export const styles = [legibilityStyles, reviewStyles, teamStyles];
export const texts = { en: { ...en, ...extrasEn }, 'pt-BR': { ...ptBR, ...extrasPtBR } };
