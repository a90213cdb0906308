import { html, svg } from 'lit';

const range = (length: number): number[] => [...Array(length).keys()];

/** A palm frond that arches up and to the right of the origin. */
const frond = range(11)
  .map((step) => {
    const length = 46 - (step - 3) ** 2 / 2;
    const base = `M${step * step * 0.7 + step * 3} ${-30 - step * 17 + step * step * 0.4}`;
    const left = `q${-length / 2} ${-length * 0.6} ${step * 4 - length} ${-8 - step * 2}q${length / 2} 2 ${length - step * 4} ${8 + step * 2}`;
    const right = `q${length / 2} -16 ${length} ${step - 4}q${-length / 2} 4 ${-length} ${4 - step}`;
    return base + left + right;
  })
  .join('');

const MONSTERA =
  'M0-30C-20-10-56-24-58-58l34 6q6-4 0-7l-35-9q0-14 6-26l32 18q6-2 2-7l-28-22q8-12 20-20l18 26q5 0 4-6l-12-26Q-8-138 0-146';

const half = (turn: string): unknown => svg`
  <g transform=${turn}><path d="${MONSTERA}z" /><path d="${MONSTERA}z" transform="matrix(-1 0 0 1 -1 0)" /></g>`;

const thicket = html`
  <svg class="thicket" viewBox="0 -260 260 260">
    <g opacity=".55">
      <path d=${frond} transform="translate(-4 -20) scale(1.25)" />
      <path d=${frond} transform="translate(50 30) rotate(36)" />
    </g>
    ${half('translate(-10 20) rotate(42)')}
  </svg>
`;

/** The sun, and leaves in each corner. */
export const jungle = html`<i class="sun"></i>${thicket}${thicket}${thicket}${thicket}`;

export const feather = html`
  <svg viewBox="0 0 40 40">
    <path d="M31 8C17 8 10 17 12 26L22 16 9 32l1 1 5-5q7 1 11-5l-5-1 7-2q3-5 3-12" />
  </svg>
`;

/** Feathers that fall once. Multiples of irrational numbers scatter them evenly, with no pattern. */
export const confetti = html`
  <div class="confetti">
    ${range(32).map(
      (index) =>
        html`<i .style=${`--_x:${(index * 0.618) % 1};--_lag:${(index * 0.414) % 1}`}></i>`,
    )}
  </div>
`;
