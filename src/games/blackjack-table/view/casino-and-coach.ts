// What the view of a simple or classic table without the coach can do without.
import { texts as en } from '../../../locales/en/blackjack-table.casino.js';
import { texts as tableEn } from '../../../locales/en/blackjack-table.js';
import { texts as ptBR } from '../../../locales/pt-BR/blackjack-table.casino.js';
import { texts as tablePtBR } from '../../../locales/pt-BR/blackjack-table.js';
import type { Coach } from '../store/coach.js';
import { CasinoView } from './casino-view.js';
import { casinoStyles } from './casino.styles.js';
import { chartStyles } from './chart.styles.js';
import { coachPanelStyles } from './coach-panel.styles.js';
import { CoachView } from './coach-view.js';
import { coachStyles } from './coach.styles.js';
import { DrillView } from './drill-view.js';
import { reviewStyles } from './review.styles.js';
import type { ViewHost } from './table-view.js';

export interface CasinoViews {
  readonly casino: CasinoView;
  readonly drill: DrillView;
  readonly coach: CoachView;
}

export function makeViews(host: ViewHost, coach: Coach): CasinoViews {
  const coachView = new CoachView(host, coach);
  const drill = new DrillView(host, () => coachView.panel.open('review'));
  return { casino: new CasinoView(host), drill, coach: coachView };
}

export const styles = [casinoStyles, coachStyles, coachPanelStyles, chartStyles, reviewStyles];
export const texts = { en: { ...tableEn, ...en }, 'pt-BR': { ...tablePtBR, ...ptBR } };
