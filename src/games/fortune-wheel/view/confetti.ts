import { html, type TemplateResult } from 'lit';

/** Each has three pieces, which tumble about each other. Every frame of a press restyles all that moves. */
const FLURRIES = 12;
/** Steps of this share of a turn scatter evenly, and never look regular. */
const GOLDEN = 0.618;

/** Paper that bursts from behind the pointer, once each time that it is put in the page. */
export const confetti = html`
  <div class="confetti" part="confetti" aria-hidden="true">
    ${Array.from({ length: FLURRIES }, (_, index) => {
      const spread = ((index * GOLDEN) % 1) * 2 - 1;
      const piece = (tone: number): TemplateResult =>
        html`<b .style=${`background:var(--_tone-${(index + tone) % 8})`}></b>`;
      const path = `--_spread:${spread.toFixed(2)};--_lift:${(index % 7) / 6}`;
      return html`<i .style=${path}>${[0, 3, 6].map(piece)}</i>`;
    })}
  </div>
`;
