import { html, nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { flip } from '../../../design/flip.js';
import { cardBack, cardFace } from '../../../design/playing-card-art.js';

/** About as many characters as fit along a line of the print. More are squeezed in. */
const MOTTO_LENGTH = 24;
const RULE_LENGTH = 52;

/** The table's rules, printed in arcs as on a real cloth: a motto, then small lines. A note covers them. */
export function band(lines: readonly string[], note: unknown): TemplateResult {
  const arcs = lines.map((line, index) => {
    const isLong = line.length > (index ? RULE_LENGTH : MOTTO_LENGTH);
    return svg`
      <path id="arc-${index}" d="M0 ${index ? 14 + index * 14 : 9}q160 26 320 0"/>
      <text><textPath href="#arc-${index}" startOffset="50%" textLength=${isLong ? 304 : nothing} lengthAdjust="spacingAndGlyphs">${line}</textPath></text>`;
  });
  return html`
    <div class="band">
      <svg class="print" viewBox="0 0 320 60">${arcs}</svg>
      ${note}
    </div>
  `;
}

const place = (index: number): string => `--_index:${index}`;

/** Cards in a fan. `null` is the hole card, which turns over once it is known. */
export function fan(
  cards: readonly (string | null)[],
  nameOf: (card: string | null) => string,
  hole = -1,
): TemplateResult {
  const placed = cards.map((card, index) =>
    // A card that takes another's place, as after a split, slides in like any other.
    keyed(
      index === hole || card,
      html`
        <div class="card" part="card" role="img" aria-label=${nameOf(card)} .style=${place(index)}>
          ${card && index !== hole ? cardFace(card) : flip(card !== null, card && cardFace(card), cardBack())}
        </div>
      `,
    ),
  );
  return html`<div class="fan" .style=${`--_count:${cards.length}`}>${placed}</div>`;
}

/** The cards that dress the table between games. */
export const showpiece = (): TemplateResult => html`
  <div class="seat showpiece">
    <div class="fan">
      ${[cardBack(), ...['JC', 'QH', 'KD', 'AS'].map(cardFace)].map(
        (art, index) => html`<div class="card" .style=${place(index)}>${art}</div>`,
      )}
    </div>
  </div>
`;
