// The coach's sentences and figures.
import type { Opinion } from '../rules/coach/advice.js';
import { reasonFor } from '../rules/coach/reason.js';
import { TIE } from '../rules/coach/reckon.js';
import type { Decision } from '../rules/table.js';
import type { ViewHost } from './table-view.js';

const USUAL_DECIMALS = 3;

/** The fewest decimals at which no two values that differ look alike. */
function decimalsFor(values: readonly number[]): number {
  const lookAlike = (decimals: number): boolean =>
    values.some((one) =>
      values.some(
        (other) => one - other > TIE && +one.toFixed(decimals) === +other.toFixed(decimals),
      ),
    );
  let decimals = USUAL_DECIMALS;
  while (lookAlike(decimals)) decimals++;
  return decimals;
}

/** One play's value, signed, with as many decimals as the others beside it. */
export function formatValue({ values }: Opinion, decision: Decision, locale: string): string {
  const format = {
    minimumFractionDigits: decimalsFor(Object.values(values)),
    signDisplay: 'exceptZero',
  } as const;
  return (values[decision] ?? 0).toLocaleString(locale, format).replace('-', '−');
}

/** What a play gives up against the best, for each chip bet. */
export const costOf = ({ best, values }: Opinion, made: Decision): number =>
  (values[best] ?? 0) - (values[made] ?? 0);

export function describeCost(host: ViewHost, opinion: Opinion, made: Decision): string {
  const cost = costOf(opinion, made);
  return host.text(hasBets(host) ? 'mistakeCost' : 'mistakeCostNoBets', {
    action: host.text(made),
    cost: cost.toLocaleString(host.locale(), { minimumFractionDigits: decimalsFor([cost, 0]) }),
  });
}

export const describeValues = (host: ViewHost): string =>
  host.text(hasBets(host) ? 'valuesNote' : 'valuesNoteNoBets');

/** Why the best play is best, or why the one that was `made` isn't. */
export function explain(host: ViewHost, opinion: Opinion, made = opinion.best): string {
  const { text, game } = host;
  const { wins = 0, busts = 0, tens = 0 } = opinion.odds;
  const percent = (share: number, maximumFractionDigits = 0): string =>
    share.toLocaleString(host.locale(), { style: 'percent', maximumFractionDigits });
  const reason = text(reasonFor(opinion, game.values, made), {
    wins: percent(wins),
    busts: percent(busts),
    // With one deck, a whole number would make it look like one in three.
    tens: percent(tens, 1),
  });
  if (opinion.chart === opinion.best) return reason;
  return `${reason} ${text('chartIsRight', { action: text(opinion.chart) })}`;
}

const hasBets = ({ game: { values: options } }: ViewHost): boolean =>
  options.rules === 'casino' && !options.drill;
