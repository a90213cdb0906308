import { html, type TemplateResult } from 'lit';
import type { Editor } from '../editing/editor.js';
import { fitIn, WORD_GAMES } from '../model/fit.js';
import { icon } from './icons.js';

/** Which word games suit the author's pairs, and the rows that each can't use. */
export function suitedGames({ draft, wording }: Editor): TemplateResult {
  const fits = WORD_GAMES.map((game) => ({ game, ...fitIn(game, draft) }));
  const count = fits.filter(({ suits }) => suits).length;
  return html`
    <details class="fold">
      <summary>${wording.text('suitedGames', { count, all: fits.length })}</summary>
      <ul class="suited">
        ${fits.map(
          (fit) => html`
            <li ?data-unsuited=${!fit.suits}>
              ${icon(fit.suits ? 'check' : 'close')}
              <b>${wording.starter(fit.game)?.name}</b>
              <span class="help">${wording.describeFit(fit) ?? wording.text('usesAll')}</span>
            </li>
          `,
        )}
      </ul>
    </details>
  `;
}
