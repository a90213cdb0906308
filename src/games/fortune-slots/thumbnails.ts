import { svg } from 'lit';
import { drawing } from '../../design/thumbnail.js';
import type { Thumbnail } from '../meta.js';

const NIGHT = 'radial-gradient(#2a3580, #101848)';

export const reels: Thumbnail = () =>
  drawing(
    NIGHT,
    svg`
    <rect x="-47" y="-25" width="94" height="50" rx="9" fill="#a8123a" stroke="#ffc83d" stroke-width="1.5" />
    ${[-28, 0, 28].map(
      (x) => svg`<g transform="translate(${x})">
        <rect x="-12.5" y="-18" width="25" height="36" rx="4" fill="#fff8ea" />
        <path d="M-6-8H6Q-1-1-1 9" fill="none" stroke="#cf1b48" stroke-width="4" stroke-linejoin="round" stroke-linecap="round" />
      </g>`,
    )}
  `,
  );
