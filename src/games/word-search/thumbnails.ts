import { svg } from 'lit';
import { drawing, label } from '../../design/thumbnail.js';
import type { Thumbnail } from '../meta.js';

const ROWS = ['PUZZLE', 'OLKERA', 'TMAROS', 'HEBYNY'];
const SIDE = 15;

export const grid: Thumbnail = () =>
  drawing(
    'var(--_mini-ground,#f7f3ea)',
    svg`
    <rect x="-48" y="-33" width="96" height="66" fill="var(--_brand-paper,#fff)" stroke="var(--_mini-ink,#1a1814)" stroke-width="1.5" />
    <g stroke-width="12" stroke-linecap="round" opacity=".45">
      <path d="M-37.5-22.5h75" stroke="var(--_brand-accent,#ffc800)" />
      <path d="M-37.5-22.5l45 45" stroke="var(--_brand-accent,#ff4f9a)" />
      <path d="M37.5-22.5v45" stroke="var(--_brand-accent,#1aa7ff)" />
    </g>
    ${ROWS.map((letters, row) =>
      [...letters].map(
        (letter, column) =>
          svg`<g transform="translate(${(column - 2.5) * SIDE} ${(row - 1.5) * SIDE})">${label(letter, 'var(--_mini-ink,#1a1814)', SIDE, 9)}</g>`,
      ),
    )}
  `,
  );
