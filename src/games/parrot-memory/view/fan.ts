import { html, type TemplateResult } from 'lit';
import type { Face } from '../../../core/pure/faces.js';
import { dance } from '../art/dance.js';
import type { Sides } from './sides.js';

/** Places in the fan, from the middle outwards. A narrow stage leaves out the outer ones. */
const PLACES = [0, 1, -1, 2, -2, 3, -3];
const DANCE_MS = 3000;

export const showOff = (card: Element): void => dance(card, DANCE_MS);
const onEnter = (event: Event): void => showOff(event.currentTarget as Element);

/** The first screen's picture: a hand of the deck's cards, with one face down at each end. */
export function renderFan(deck: readonly Face[][], sides: Sides): TemplateResult {
  const faces = [...new Set(deck.flat())];
  const cards = PLACES.map(
    (place, index) => html`
      <div
        class="card ring-${Math.abs(place)}"
        .style=${`--_place:${place}`}
        @pointerenter=${onEnter}
      >
        ${sides.front(faces[index % faces.length] as Face)}
      </div>
    `,
  );
  return html`
    <div class="fan" aria-hidden="true">
      <div class="card end">${sides.back(0)}</div>
      <div class="card end">${sides.back(1)}</div>
      ${cards.reverse()}
    </div>
  `;
}
