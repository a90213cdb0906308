import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { mirrored } from './mirrored.js';
import { courtsModule } from './playing-card-courts.on-demand.js';

export { cardStyles as styles } from './playing-card.styles.js';

/** Each suit's pip, about 40 units wide around the origin. */
const SUITS: Readonly<Record<string, string>> = {
  S: mirrored('M0 -23C6 -13 20 -6 20 5C20 16 6 18 2 9Q3 18 8 22L0 22'),
  H: mirrored('M0 -10C4 -25 21 -22 21 -8C21 3 6 11 0 22'),
  D: mirrored('M0 -24Q8 -10 18 0Q8 10 0 24'),
  C: mirrored('M0 -22C11 -22 13 -10 6 -4C24 -13 27 15 11 14Q5 14 2 8Q3 18 8 22L0 22'),
};

type Point = readonly [x: number, y: number];

const pair = (y: number): Point[] => [
  [-30, y],
  [30, y],
];
const CORNERS = [...pair(-90), ...pair(90)];
const SIX = [...CORNERS, ...pair(0)];
const EIGHT = [...CORNERS, ...pair(-30), ...pair(30)];
const axis = (...ys: number[]): Point[] => ys.map((y) => [0, y]);

const PIPS: Readonly<Record<string, readonly Point[]>> = {
  2: axis(-90, 90),
  3: axis(-90, 0, 90),
  4: CORNERS,
  5: [...CORNERS, ...axis(0)],
  6: SIX,
  7: [...SIX, ...axis(-45)],
  8: [...SIX, ...axis(-45, 45)],
  9: [...EIGHT, ...axis(0)],
  10: [...EIGHT, ...axis(-60, 60)],
};

const pip = (suit: string, [x, y]: Point, scale = y > 0 ? -0.88 : 0.88): SVGTemplateResult =>
  svg`<path d=${SUITS[suit]} transform="translate(${x} ${y})scale(${scale})"/>`;

function centre(rank: string, suit: string): unknown {
  // Until its figure is here, a court card is known by its corners.
  if ('JQK'.includes(rank)) return courtsModule.module?.drawCourt(rank);
  return (
    PIPS[rank]?.map((point) => pip(suit, point)) ??
    svg`<circle class="halo" r="57"/><circle class="halo beads" r="49.5"/>${pip(suit, [0, 0], 1.6)}`
  );
}

// What darkens a page changes backgrounds and style sheets, but not a shape's important fill.
const PAPER = 'fill:var(--_paper)!important';
const INK = 'fill:var(--_suit)!important';

/** The face of a card such as `10H`. It is decoration: name the card on the element around it. */
export function cardFace(card: string): TemplateResult {
  const rank = card.slice(0, -1);
  const suit = card.slice(-1);
  const index = svg`
    <text x="-74" y="-86" textLength=${rank === '10' ? 44 : nothing} lengthAdjust="spacingAndGlyphs">${rank}</text>
    ${pip(suit, [-74, -59], 0.78)}`;
  return html`
    <svg class="card-art suit-${suit}" viewBox="-100 -140 200 280" aria-hidden="true" .style=${INK}>
      <rect x="-100" y="-140" width="200" height="280" fill="none" .style=${PAPER} />
      ${centre(rank, suit)}${index}
      <g transform="scale(-1)">${index}</g>
    </svg>
  `;
}

const deckBack = html`
  <svg class="card-art card-back" viewBox="-100 -140 200 280" aria-hidden="true">
    <rect class="margin" x="-100" y="-140" width="200" height="280" rx="22" />
    <path class="seal" d="M0-92Q20-36 68 0 20 36 0 92-20 36-68 0-20-36 0-92" />
    <circle class="halo beads" r="36" />
    ${[0, 90, 180, 270].map((turn) => svg`<g transform="rotate(${turn})">${pip('S', [0, -17], 0.5)}</g>`)}
  </svg>
`;

/** The author's child with `slot="back"`, or the deck's own. */
export const cardBack = html`<slot name="back" class="back-holder">${deckBack}</slot>`;

/** A slot can show its child only once, so any further back is a copy. */
export function copyOfBack(host: Element): unknown {
  const back = host.querySelector(':scope > [slot=back]');
  return guard(
    [back?.outerHTML],
    () => html`<span class="back-holder">${back?.cloneNode(true) ?? deckBack}</span>`,
  );
}
