import { html, nothing, type TemplateResult } from 'lit';
import { ACE } from '../rules/cards.js';
import type { BlackjackChart, BlackjackChartPlace } from '../rules/types.js';
import type { ViewHost } from './table-view.js';

type Row = BlackjackChart['rows'][number];

const CAPTIONS = { hard: 'hardTotals', soft: 'softTotals', pair: 'pairs' } as const;

const cardLabel = (value: number): string => (value === ACE ? 'A' : `${value}`);

/** The strategy chart, with a table for each kind of hand. The present hand's is marked. */
export function renderChart(
  { upCards, rows }: BlackjackChart,
  place: BlackjackChartPlace | null,
  text: ViewHost['text'],
): TemplateResult {
  const renderRow = ({ kind, value, cells }: Row): TemplateResult => {
    const isPresent = kind === place?.kind && value === place.value;
    const label = kind === 'pair' ? `${cardLabel(value)}·${cardLabel(value)}` : value;
    const plays = cells.map(({ best, otherwise }, column) => {
      const isHere = isPresent && upCards[column] === place.upCard;
      // Doubling and surrender need two cards, so those cells also say what a longer hand does.
      const fallback = kind !== 'pair' && best !== otherwise ? otherwise : undefined;
      const words = fallback
        ? text('orElse', { action: text(best), fallback: text(fallback) })
        : text(best);
      return html`
        <td class=${best} aria-current=${isHere ? 'true' : nothing}>
          <span aria-hidden="true"
            >${text(`${best}Mark`)}<small>${fallback && text(`${fallback}Mark`)}</small></span
          >
          <span class="unseen">${isHere ? `${text('yourHand')}: ${words}` : words}</span>
        </td>
      `;
    });
    return html`<tr class=${isPresent ? 'present' : nothing}>
      <th scope="row">${label}</th>
      ${plays}
    </tr>`;
  };

  const tables = [...new Set(rows.map(({ kind }) => kind))].map(
    (kind) => html`
      <table>
        <caption>
          ${text(CAPTIONS[kind])}
        </caption>
        <tr>
          <td></td>
          ${upCards.map((card) => html`<th scope="col">${cardLabel(card)}</th>`)}
        </tr>
        ${rows.filter((row) => row.kind === kind).map(renderRow)}
      </table>
    `,
  );
  const plays = [...new Set(rows.flatMap(({ cells }) => cells.map(({ best }) => best)))];
  return html`
    <div class="chart" part="chart">
      <p class="legend" aria-hidden="true">
        ${plays.map((play) => html`<span><b class=${play}>${text(`${play}Mark`)}</b> ${text(play)}</span>`)}
      </p>
      ${tables}
      <p>${text('chartNote')} ${plays.includes('double') ? text('fallbackNote') : nothing}</p>
    </div>
  `;
}
