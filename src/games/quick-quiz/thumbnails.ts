import { svg } from 'lit';
import { drawing, label } from '../../design/thumbnail.js';
import type { Thumbnail } from '../meta.js';

const BADGES = ['#c2348b', '#0b72c9', '#c25a00', '#6a45e8'];

export const show: Thumbnail = (item) =>
  drawing(
    'var(--_mini-ground,#f3f0ff)',
    svg`
    <rect x="-48" y="-32" width="96" height="32" rx="6" fill="var(--_brand-accent,#4f2fd0)" />
    <g transform="translate(0 -16)">${label(item?.prompt.text ?? '?', 'var(--_mini-on-accent,#fff)', 84, 14)}</g>
    ${BADGES.map(
      (color, index) => svg`<g transform="translate(${index % 2 ? 2 : -48} ${index < 2 ? 4 : 20})">
        <rect width="46" height="13" rx="4" fill=${index === 1 ? 'var(--_brand-accent,#12804a)' : 'var(--_brand-paper,#fff)'} stroke="#0002" />
        <circle cx="7" cy="6.5" r="3.5" fill=${index === 1 ? 'var(--_mini-on-accent,#fff)' : `var(--_brand-accent,${color})`} />
        <path d="M16 6.5h22" stroke=${index === 1 ? 'var(--_mini-on-accent,#fff)' : 'var(--_mini-wash,#cfc9e8)'} stroke-width="3" stroke-linecap="round" />
      </g>`,
    )}
  `,
  );
