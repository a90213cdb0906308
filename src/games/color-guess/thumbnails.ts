import { svg } from 'lit';
import { drawing } from '../../design/thumbnail.js';
import type { Thumbnail } from '../meta.js';

const STUDIO = '#eeeff1';
const PAINTS = ['#e8484f', '#f6b93b', '#3dbb85', '#3b74e8', '#9b59d0', '#1f3147'];

export const paints: Thumbnail = () =>
  drawing(
    STUDIO,
    PAINTS.map(
      (paint, index) =>
        svg`<circle cx=${(index % 3) * 30 - 30} cy=${index < 3 ? -15 : 15} r="13" fill=${paint} />`,
    ),
  );

export const calendar: Thumbnail = () =>
  drawing(
    STUDIO,
    svg`
    <rect x="-38" y="-28" width="76" height="58" rx="7" fill="#fff" stroke="#0002" />
    <path d="M-38-13v-8a7 7 0 0 1 7-7h62a7 7 0 0 1 7 7v8z" fill="#1f3147" />
    <path d="M-20-32v8m40-8v8" stroke="#8b97a6" stroke-width="3.5" stroke-linecap="round" />
    ${[...PAINTS.slice(0, 5), '#e6e8eb', '#e6e8eb', '#e6e8eb'].map(
      (paint, index) =>
        svg`<circle cx=${(index % 4) * 17 - 25.5} cy=${index < 4 ? 0 : 17} r="6.5" fill=${paint} />`,
    )}
  `,
  );
