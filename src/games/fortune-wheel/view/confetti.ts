import { html } from 'lit';

const PIECES = 36;
/** Steps of this share of a turn scatter evenly, and never look regular. */
const GOLDEN = 0.618;

/** Paper that bursts from behind the pointer, once each time that it is put in the page. */
export const confetti = html`
  <div class="confetti" part="confetti" aria-hidden="true">
    ${Array.from({ length: PIECES }, (_, index) => {
      const spread = ((index * GOLDEN) % 1) * 2 - 1;
      const look = `--_spread:${spread.toFixed(2)};--_lift:${(index % 7) / 6};color:var(--_tone-${index % 8})`;
      return html`<i .style=${look}></i>`;
    })}
  </div>
`;
