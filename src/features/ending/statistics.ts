import { html, nothing, type TemplateResult } from 'lit';
import { formatNumber, formatPercent } from '../../language/messages.js';
import type { FeatureKey } from '../../locales/shared.js';
import type { FeatureHost } from '../feature.js';
import type { GameHistory, PastDay } from '../history/game-history.js';
import { formatDay } from './formats.js';

/** The totals, over a bar for each day of the past week. */
export function renderStatistics(host: FeatureHost, { stats, week }: GameHistory): TemplateResult {
  const locale = host.locale();
  const { played, streak, bestStreak, bestGrade } = stats;
  const entry = (key: FeatureKey, figure: string): TemplateResult => html`
    <div>
      <dt>${host.text(key)}</dt>
      <dd>${figure}</dd>
    </div>
  `;
  return html`
    <div class="ending-stats" part="stats">
      <dl>
        ${entry('statsPlayed', formatNumber(played, locale))}
        ${entry('statsStreak', formatNumber(streak, locale))}
        ${entry('statsBestStreak', formatNumber(bestStreak, locale))}
        ${bestGrade === null ? nothing : entry('statsBestGrade', formatPercent(bestGrade, locale))}
      </dl>
      <div class="ending-week" aria-hidden="true">${week.map((day) => renderDay(day, locale))}</div>
    </div>
  `;
}

const renderDay = ({ day, wasPlayed, grade }: PastDay, locale: string): TemplateResult => html`
  <span>
    <i .style=${`--_filled:${wasPlayed ? 0.15 + 0.85 * (grade ?? 1) : 0}`}></i>
    ${formatDay(day, locale, { weekday: 'narrow' })}
  </span>
`;
