import { html, type TemplateResult } from 'lit';
import type { Face } from '../../../core/pure/faces.js';
import { dance } from '../art/dance.js';
import type { Sides } from './sides.js';

const FACE_UP_CARDS = 7;
const DANCE_MS = 3000;

export const showOff = (within: Element): void => dance(within, DANCE_MS);

const onPointerEnter = (event: Event): void => showOff(event.currentTarget as Element);

/** The first screen's picture: a hand of the deck's cards, with one face down at each end. */
export function renderFan(deck: readonly Face[][], sides: Sides): TemplateResult {
  const faces = [...new Set(deck.flat())];
  // They go from the middle outwards, to the right and to the left in turn.
  const cards = Array.from({ length: FACE_UP_CARDS + 2 }, (_, index) => {
    const ring = Math.ceil(index / 2);
    const side = index % 2 || index === 0 ? 1 : -1;
    const face = index < FACE_UP_CARDS ? faces[index % faces.length] : undefined;
    return html`
      <div
        class="card ring-${ring}"
        .style=${`--_ring:${ring};--_side:${side}`}
        @pointerenter=${onPointerEnter}
      >
        ${face ? sides.front(face) : sides.back(index)}
      </div>
    `;
  });
  return html`<div class="fan" aria-hidden="true">${cards.reverse()}</div>`;
}
