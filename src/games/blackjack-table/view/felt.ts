import { html, nothing, svg, type TemplateResult } from 'lit';
import { flip } from '../../../design/flip.js';
import { deckModule } from '../../../design/playing-card-art.on-demand.js';

/** About as many characters as fit along a line of the print. More are squeezed in. */
const MOTTO_LENGTH = 24;
const RULE_LENGTH = 48;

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
      ${note}
      <svg class="print" part="print" viewBox="0 0 320 63">${arcs}</svg>
    </div>
  `;
}

export const withSign = (card: string | null): string =>
  card?.replace(/.$/, (suit) => '♠♥♦♣'.charAt('SHDC'.indexOf(suit))) ?? '?';

/** A card's face, or for `null` its back. Until the deck's art is here, it is plain text. */
export function drawCard(card: string | null): TemplateResult {
  const deck = deckModule.module;
  if (!deck) return html`<b class="plain">${withSign(card)}</b>`;
  return card ? deck.cardFace(card) : deck.cardBack;
}

const place = (index: number): string => `--_index:${index}`;

/**
 * Cards in a fan. With `mayTurn` the second is the hole card, `null` until it turns over. Without,
 * it lies flat, where it is drawn more sharply. With `mayDraw` an empty card waits off the table,
 * so that it can set off as soon as the player hits.
 */
export function fan(
  cards: readonly (string | null)[],
  nameOf: (card: string | null) => string,
  { mayTurn = false, mayDraw = false },
): TemplateResult {
  const placed = (mayDraw ? [...cards, undefined] : cards).map((card, index) => {
    const face = card && drawCard(card);
    const isDue = card === undefined;
    return html`
      <div
        class=${isDue ? 'card due' : 'card'}
        part=${isDue ? nothing : 'card'}
        role=${isDue ? nothing : 'img'}
        aria-label=${isDue ? nothing : nameOf(card)}
        .style=${place(index)}
      >
        ${mayTurn && index === 1 ? flip(card !== null, face, drawCard(null)) : face}
      </div>
    `;
  });
  return html`<div class="fan" .style=${`--_held:${cards.length}`}>${placed}</div>`;
}

/** The cards that dress the table between games. */
export const showpiece = (ornament: (art: unknown) => unknown): TemplateResult => html`
  <div class="seat showpiece" part="showpiece">
    <div class="fan">
      ${
        deckModule.module &&
        ornament(
          ['AS', 'JC', 'QH', 'KS'].map(
            (card, index) => html`<div class="card" .style=${place(index)}>${drawCard(card)}</div>`,
          ),
        )
      }
    </div>
  </div>
`;
