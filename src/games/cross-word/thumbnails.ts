import { svg } from 'lit';
import { drawing, label } from '../../design/thumbnail.js';
import type { Thumbnail } from '../meta.js';

/** A dot is an empty cell. */
const ROWS = [' .  .', 'WORD.', ' .  .', '...  '];
const SIDE = 16;

export const grid: Thumbnail = () =>
  drawing(
    'var(--_mini-ground,#f7f3ea)',
    ROWS.map((letters, row) =>
      [...letters].map((letter, column) => {
        if (letter === ' ') return '';
        const fill =
          row !== 1
            ? 'var(--_brand-paper,#fff)'
            : letter === '.'
              ? 'var(--_brand-accent,#ffd84a)'
              : 'var(--_mini-wash,#d2dced)';
        return svg`<g transform="translate(${(column - 2) * SIDE} ${(row - 1.5) * SIDE})">
          <rect x=${-SIDE / 2} y=${-SIDE / 2} width=${SIDE} height=${SIDE} fill=${fill} stroke="var(--_mini-ink,#1a1814)" />
          ${letter === '.' ? '' : label(letter, 'var(--_mini-ink,#1a1814)', SIDE)}
        </g>`;
      }),
    ),
  );
