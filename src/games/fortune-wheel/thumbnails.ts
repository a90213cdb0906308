import { nothing, svg } from 'lit';
import { drawing } from '../../design/thumbnail.js';
import type { Thumbnail } from '../meta.js';

const FAIR = 'linear-gradient(#b9e1fa, #e1f4fb 78%, #b4e2c3 0)';
const FAIR_COLORS = ['#cf1b48', '#ffc83d', '#0e8290', '#fff3dc', '#2a5fdb', '#ff9a45'];
const CLASS_COLORS = ['#7c3fc8', '#a5e887', '#2a5fdb', '#ffc83d', '#0e8290'];

function wheel(colors: readonly string[], count: number, radius: number, y: number): unknown {
  const angle = (2 * Math.PI) / count;
  const sector = `M0 0V-28A28 28 0 0 1 ${28 * Math.sin(angle)} ${-28 * Math.cos(angle)}z`;
  const around = (index: number): string => `rotate(${((index + 0.5) * 360) / count})`;
  return svg`<g transform="translate(0 ${y}) scale(${radius / 32})">
    <circle r="32" fill="#a8123a" stroke="#ffc83d" />
    ${Array.from(
      { length: count },
      (_, index) => svg`<g transform=${around(index)}>
        <path d=${sector} fill=${colors[index % colors.length] ?? nothing} />
        <circle cy="-30" r="1.2" fill="#fff3dc" />
      </g>`,
    )}
    <circle r="4.5" fill="#a8123a" stroke="#ffc83d" stroke-width="1.5" />
    <path d="M0-24l-3.5-8a3.9 3.9 0 1 1 7 0z" fill="#ffc83d" stroke="#a8620a" stroke-width=".6" />
  </g>`;
}

const coupon = svg`<g transform="translate(30 17) rotate(-10)">
  <path d="M-20-12h40v8a4 4 0 0 0 0 8v8h-40v-8a4 4 0 0 0 0-8z" fill="#fff" stroke="#18225033" />
  <g fill="none" stroke="#cf1b48" stroke-width="2.2" stroke-linecap="round">
    <circle cx="-5" cy="-4" r="2.4" /><circle cx="5" cy="4" r="2.4" /><path d="m5-7-10 14" />
  </g>
</g>`;

export const prizeWheel: Thumbnail = () => drawing(FAIR, wheel(FAIR_COLORS, 12, 32, 2));

export const wheelWithCoupon: Thumbnail = () =>
  drawing(FAIR, [wheel(FAIR_COLORS, 6, 32, 2), coupon]);

export const classWheel: Thumbnail = () => drawing(FAIR, wheel(CLASS_COLORS, 15, 56, 30));
