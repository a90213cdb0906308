import { html } from 'lit';
import { scene } from '../../design/thumbnail.js';
import type { Thumbnail } from '../meta.js';

const FELT = 'radial-gradient(#178056, #0c4f37)';

/** Its page must define `<fl-playing-card>`. */
export const hand =
  (...cards: [string, string]): Thumbnail =>
  () =>
    scene(
      FELT,
      cards.map((card, index) => {
        const style = `flex:none;width:32%;rotate:${index ? 7 : -7}deg`;
        return html`<fl-playing-card card=${card} .style=${style}></fl-playing-card>`;
      }),
    );
