import { html, svg, type SVGTemplateResult } from 'lit';

const range = (length: number): number[] => [...Array(length).keys()];

const cloud = (x: number, y: number, scale: number): SVGTemplateResult => svg`<path
  class="cloud" transform="translate(${x} ${y}) scale(${scale})"
  d="M-52 0a17 17 0 0 1 3-34 27 27 0 0 1 50-12 21 21 0 0 1 35 13 16.5 16.5 0 0 1 14 33z"
/>`;

const tent = (x: number, scale: number, tone: number): SVGTemplateResult => svg`
  <g transform="translate(${x} 486) scale(${scale})" fill="var(--_tone-${tone})">
    <path class="line" d="M0-186v-34" />
    <path d="m0-221 30 9-30 10z" />
    <path class="canvas" d="M0-190q-36 64-116 94h232Q36-126 0-190m-104 94-8 96h224l-8-96z" />
    <path d="M0-190q-36 64-116 94h33Q-26-130 0-190-14-130-50-96h33Q-4-130 0-190 4-130 17-96h33Q14-130 0-190q26 60 83 94h33Q36-126 0-190M-104-96l-8 96h32l6-96m29 0-3 96h32l1-96m30 0 1 96h32l-3-96m29 0 6 96h32l-8-96" />
    <path class="shade" d="M-104-96h208l2 22h-212zM0-72Q-6-24-30 0h60Q6-24 0-72" />
    <path class="valance" d="M-104-93h209" />
  </g>
`;

/** A string of flags that sags between two points, 350 apart. */
const bunting = (x: number): SVGTemplateResult => svg`
  <path class="line" d="M${x} 70q175 90 350 0" />
  ${range(9).map((index) => {
    const along = (index + 0.5) / 9;
    return svg`<path
      fill="var(--_tone-${(index + (9 * x) / 350) % 8})" d="M-14 0h28L0 30z"
      transform="translate(${x + 350 * along} ${70 + 180 * along * (1 - along)}) rotate(${28 - 56 * along})"
    />`;
  })}
`;

const balloon = (x: number, y: number, tone: number): SVGTemplateResult => svg`
  <path class="line" d="M${x} ${y + 20}Q${x} ${y + 70} 1078 486" />
  <path fill="var(--_tone-${tone})" d="M${x} ${y + 20}c-26-14-20-42 0-42s26 28 0 42l3 5h-6z" />
  <path class="cloud" opacity=".6" d="M${x - 10} ${y - 6}q0-10 8-12-4 5-4 12z" />
`;

const cabin = (index: number): SVGTemplateResult => svg`
  <g transform="rotate(${index * 30})">
    <path class="steel" d="M0 0v-118" />
    <path
      transform="translate(0 -118) rotate(${index * -30})" fill="var(--_tone-${index % 4 ? index % 8 : 4})"
      d="M-13 8q13-16 26 0H1v8h11q0 12-12 12t-12-12h11V8z"
    />
  </g>
`;

/** The fair by day, behind the wheel. Its colours are those of the slices. */
export const dayFair = html`
  <svg
    class="fair"
    part="scenery"
    viewBox="0 0 1400 600"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    ${cloud(470, 190, 0.9)}${cloud(965, 215, 1.1)}${cloud(110, 200, 1.2)}${cloud(1290, 250, 0.8)}
    <path class="hill" d="M0 420q150-70 330-10t370 0 360-14 340 10v200H0z" />
    <g class="distant" transform="translate(372 318)">
      <circle class="steel" r="118" />
      <circle class="steel" r="72" />
      <path class="steel" stroke-width="7" d="M-58 168 0 0l58 168" />
      ${range(12).map(cabin)}
    </g>
    <path class="grass" d="M0 484q350-22 700-8t700 0v126H0z" />
    <g class="distant">
      ${tent(150, 0.72, 2)}${tent(1260, 0.8, 4)}${tent(972, 0.86, 0)}
      ${balloon(1068, 332, 4)}${balloon(1098, 318, 1)}${balloon(1090, 356, 2)}
    </g>
    <g class="bunting">${[0, 350, 700, 1050].map(bunting)}</g>
  </svg>
`;
