import { html, nothing, svg, type TemplateResult } from 'lit';
import { formatNumber } from '../../language/messages.js';
import type { FeatureHost } from '../feature.js';
import type { EndingLook } from './look.js';
import type { Mark } from './marks.js';

/** From here up, a game is cheered. */
export const GOOD_GRADE = 0.7;

const SPARKS = Array.from({ length: 16 }, (_, index) => index);

/** The score, in a ring that the grade fills; or, where only luck plays, the share of rounds won. */
export function renderHero(
  host: FeatureHost,
  look: EndingLook,
  marks: readonly Mark[],
): TemplateResult {
  const { outcomes, result } = host.store();
  const won = outcomes.filter((outcome) => outcome === 'win').length;
  const share = result?.grade ?? won / (outcomes.length || 1);
  const { figure = host.text('roundOf', { round: won, rounds: outcomes.length }), art } = look;
  const written = typeof figure === 'number' ? formatNumber(figure, host.locale()) : figure;
  const colored = marks.filter(({ color, outcome }) => color && outcome === 'win');
  const [first, second] = (art ?? []).map(
    (each) => html`<div class="ending-art" aria-hidden="true">${each}</div>`,
  );
  return html`
    <div class="ending-hero">
      ${first}
      <div class="ending-medal" .style=${`--_digits:${written.length}`}>
        ${share >= GOOD_GRADE ? renderSparks(colored) : nothing}
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <circle cx="50" cy="50" r="46" />
          ${colored.length > 0 ? coloredArcs(colored, share) : arc(share)}
        </svg>
        <p><b part="figure">${written}</b> <span>${look.unit}</span></p>
      </div>
      ${second}
    </div>
  `;
}

const tint = (color: string | undefined): string => (color ? `--_highlight:${color}` : '');

const arc = (share: number, color?: string): unknown =>
  share > 0
    ? svg`<circle cx="50" cy="50" r="46" pathLength="1" .style=${`--_share:${share};${tint(color)}`} />`
    : nothing;

/** Each round won adds its colour, and less of it the more tries it took. The longest lies lowest. */
function coloredArcs(marks: readonly Mark[], share: number): unknown[] {
  let sum = 0;
  const ends = marks.map(({ tries, color }) => ({ end: (sum += 1 / tries), color }));
  return ends.reverse().map(({ end, color }) => arc((share * end) / sum, color));
}

function renderSparks(marks: readonly Mark[]): TemplateResult {
  const sparks = SPARKS.map(
    (place) =>
      html`<i .style=${`--_place:${place};${tint(marks[place % marks.length]?.color)}`}></i>`,
  );
  return html`<div class="ending-sparks">${sparks}</div>`;
}
