import { svg } from 'lit';
import { card, drawing, label } from '../../design/thumbnail.js';
import type { Thumbnail } from '../meta.js';

export const shelf: Thumbnail = (item) =>
  drawing('#faf5ec', [
    card('translate(-37 4)', '#4f2fd0', [24, 34], label('?', '#fff', 20, 18)),
    card(
      'translate(38 4) rotate(6)',
      '#f6b93b',
      [24, 34],
      svg`<path d="M-7-7h14v14h-14zM0-7v14M-7 0h14" fill="#fff" stroke="#33261a" stroke-width="1.2" />`,
    ),
    card('translate(0 -2)', '#0d6b6b', [45, 46], label(item?.prompt.text ?? 'Aa', '#fff', 39, 13)),
    svg`<rect x="-54" y="22" width="108" height="5" rx="1.5" fill="#d9ab72" />`,
  ]);
