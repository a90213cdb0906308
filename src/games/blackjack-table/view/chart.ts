import { html, nothing, type TemplateResult } from 'lit';
import { ACE } from '../rules/cards.js';
import type { BlackjackChart, BlackjackChartPlace } from '../rules/types.js';
import type { ViewHost } from './table-view.js';

type RowOfPlays = BlackjackChart['rows'][number];

const CAPTIONS = { hard: 'hardTotals', soft: 'softTotals', pair: 'pairs' } as const;

const cardLabel = (value: number): string => (value === ACE ? 'A' : `${value}`);

/**
 * The strategy chart, with a table for each kind of hand. The present hand's cell is marked.
 *
 * @param rowsToDraw The chart stays out of sight until these are all that it has.
 */
export function renderChart(
  { upCards, rows: allRows }: BlackjackChart,
  rowsToDraw: number,
  place: BlackjackChartPlace | undefined,
  text: ViewHost['text'],
): TemplateResult {
  const rows = allRows.slice(0, rowsToDraw);
  const presentColumn = ({ kind, value }: RowOfPlays): number =>
    kind === place?.kind && value === place.value ? upCards.indexOf(place.upCard) : -1;

  const tables = [...new Set(rows.map(({ kind }) => kind))].map(
    (kind) => html`
      <table>
        <caption>
          ${text(CAPTIONS[kind])}
        </caption>
        <thead>
          <tr>
            <td></td>
            ${upCards.map((card) => html`<th scope="col">${cardLabel(card)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.filter((row) => row.kind === kind).map((row) => renderRow(row, presentColumn(row), text))}
        </tbody>
      </table>
    `,
  );
  const plays = [...new Set(rows.flatMap(({ cells }) => cells.map(({ best }) => best)))];
  return html`
    <div class="chart" part=${rows.length === allRows.length ? 'chart' : nothing}>
      <p class="legend" aria-hidden="true">
        ${plays.map((play) => html`<span><b data-play=${play}>${text(`${play}Mark`)}</b> ${text(play)}</span>`)}
      </p>
      ${tables}
      <p>${text('chartNote')} ${plays.includes('double') ? text('fallbackNote') : nothing}</p>
    </div>
  `;
}

function renderRow(
  { kind, value, cells }: RowOfPlays,
  presentColumn: number,
  text: ViewHost['text'],
): TemplateResult {
  const label = kind === 'pair' ? `${cardLabel(value)}·${cardLabel(value)}` : value;
  const plays = cells.map(({ best, otherwise }, column) => {
    const isPresent = column === presentColumn;
    // Doubling and surrender need two cards, so those cells also say what a longer hand does.
    const fallback = kind !== 'pair' && best !== otherwise ? otherwise : undefined;
    const words = fallback
      ? text('orElse', { action: text(best), fallback: text(fallback) })
      : text(best);
    return html`
      <td data-play=${best} aria-current=${isPresent ? 'true' : nothing}>
        <span aria-hidden="true"
          >${text(`${best}Mark`)}<small>${fallback && text(`${fallback}Mark`)}</small></span
        >
        <span class="unseen">${isPresent ? `${text('yourHand')}: ${words}` : words}</span>
      </td>
    `;
  });
  return html`<tr class=${presentColumn >= 0 ? 'present' : nothing}>
    <th scope="row">${label}</th>
    ${plays}
  </tr>`;
}
