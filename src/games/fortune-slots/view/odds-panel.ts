import { html, type TemplateResult } from 'lit';
import { readout } from '../../../design/readout.js';
import type { SlotsOdds } from '../rules.js';
import { PAY_LINES } from '../rules/grid.js';
import { payLine } from './reels.js';
import type { SlotsWording } from './text.js';

/** The eight pay lines and, unless a server decides, the odds. */
export function oddsPanel(
  odds: SlotsOdds | null,
  text: SlotsWording,
  locale: string,
): TemplateResult {
  const percent = (value: number): string =>
    value.toLocaleString(locale, { style: 'percent', maximumSignificantDigits: 3 });
  return html`
    <div class="odds" part="odds">
      <p>${text('payLines')}</p>
      <div class="lines" aria-hidden="true">${PAY_LINES.map((cells) => payLine(cells))}</div>
      <div class="figures">
        ${
          odds
            ? [
                readout(text('chance'), percent(odds.win)),
                readout(text('payback'), percent(odds.payback)),
              ]
            : text('remoteOdds')
        }
      </div>
    </div>
  `;
}
