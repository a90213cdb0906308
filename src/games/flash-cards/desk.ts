import { html, type TemplateResult } from 'lit';
import type { CardRating } from './rules.js';

/** Beyond this, a pile looks no thicker. */
const MOST_SHEETS = 6;

const SIGNS = { again: 'M19 13a7 7 0 1 1-2-6l2 2m0-5v5h-5', good: 'M5 12.5l4.5 4.5L19 7.5' };

export const sign = (rating: CardRating): TemplateResult =>
  html`<svg class="sign" viewBox="0 0 24 24" aria-hidden="true"><path d=${SIGNS[rating]} /></svg>`;

/** The edges of some cards. With `total`, a long stack thins as it is played, and not only at its end. */
export function sheets(count: number, total = count): TemplateResult[] {
  const length = Math.min(count, Math.ceil((count / (total || 1)) * MOST_SHEETS));
  return Array.from(
    { length },
    (_, index) => html`<i class="sheet" .style=${`--_depth:${length - index}`}></i>`,
  );
}

export const pile = (rating: CardRating, label: string, count: number): TemplateResult => html`
  <p class="pile ${rating}" part="pile pile-${rating}" ?data-empty=${count === 0}>
    <span class="heap">${sheets(count)}<b>${sign(rating)}${count}</b></span>
    <span>${label}</span>
  </p>
`;

export const pencil = html`
  <svg class="pencil" viewBox="0 0 120 10" aria-hidden="true">
    <path d="M0 5l15-4v8z" fill="var(--_brand-card, #ecc9a0)" />
    <path d="M0 5l5-1.3v2.6z" fill="#333" />
    <path d="M15 1h88v8H15z" fill="var(--_accent)" />
    <path d="M15 6.3h88V9H15z" fill="#0003" />
    <path d="M108 1h8a3 3 0 0 1 3 3v2a3 3 0 0 1-3 3h-8z" fill="var(--_brand-accent, #e58f82)" />
    <path d="M102 .8h8v8.4h-8z" fill="var(--_brand-card, #c9b37a)" />
  </svg>
`;

/** Takes a card from where it is now to the middle of a pile, at that pile's size. */
export function throwOn(heap: HTMLElement, card: HTMLElement): Animation {
  const [home, from, to] = [card.parentElement as HTMLElement, card, heap].map((each) =>
    each.getBoundingClientRect(),
  ) as [DOMRect, DOMRect, DOMRect];
  const shift = ({ x, y, width, height }: DOMRect): string =>
    `${x - home.x + (width - home.width) / 2}px ${y - home.y + (height - home.height) / 2}px`;
  const scale = `${to.width / home.width} ${to.height / home.height}`;
  return card.animate(
    [
      { translate: shift(from) },
      { opacity: 1, offset: 0.97 },
      { translate: shift(to), scale, opacity: 0 },
    ],
    { duration: 420, easing: 'cubic-bezier(0.4, 0, 0.2, 1)', fill: 'forwards' },
  );
}
