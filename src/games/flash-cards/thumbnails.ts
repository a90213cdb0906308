import { svg } from 'lit';
import { card, drawing, label } from '../../design/thumbnail.js';
import type { Thumbnail } from '../meta.js';

const SIZE = [80, 50] as const;

export const desk: Thumbnail = (item) =>
  drawing('var(--_mini-ground,#e9dcc6)', [
    card('translate(1 3) rotate(7)', 'var(--_mini-tint,#f6f0e2)', SIZE, ''),
    card('translate(0 2) rotate(-6)', 'var(--_mini-tint,#faf5ea)', SIZE, ''),
    card(
      '',
      '#fffdf8',
      SIZE,
      svg`<path d="M-39-15h78" stroke="var(--_brand-accent,#d9604f)" />
        <g transform="translate(0 4)">${label(item?.prompt.text ?? 'Aa', '#22252b', 68, 16)}</g>`,
    ),
  ]);
