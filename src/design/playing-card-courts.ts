import { svg, type SVGTemplateResult } from 'lit';
import { mirrored } from './mirrored.js';

export { courtStyles as styles } from './playing-card-courts.styles.js';

/** A path, and the classes that paint it. */
type Layer = readonly [paint: string, path: string];

const ROBE: Layer[] = [
  ['robe', mirrored('M0 -44 20 -42Q72 -36 76 1L0 1')],
  ['trim', mirrored('M0 -40 40 -38 30 1 0 1')],
  ['gold', mirrored('M34 -40 46 -37Q38 -20 40 1L28 1Q26 -20 34 -40')],
  ['stitch', mirrored('M55 -26Q49 -14 50 0M65 -18Q61 -9 62 0')],
];
const FACE: Layer[] = [
  ['skin', mirrored('M0 -92 22 -92 22 -68Q20 -45 0 -42')],
  ['blush', mirrored('M13 -61 13 -61')],
  ['line', mirrored('M6 -77Q11 -80 17 -77') + 'M1-73l3 12h-5'],
  ['dot', mirrored('M11 -71 11 -70')],
];
const NECK: Layer = ['skin', mirrored('M0 -50 9 -50Q9 -38 22 -35Q16 -20 0 -19')];
const HAND: Layer = ['skin', 'M56-44h9q4 0 4 4v8q0 5-5 5h-6q-6 0-6-7v-6q0-4 4-4m5 6h8m-8 5h8'];

/** The upper half of each court card, back to front. The card's centre is the origin. */
const COURTS: Readonly<Record<string, readonly Layer[]>> = {
  J: [
    ['gold', 'M58-100h5v80h-5z'],
    ['white', 'M60-121q11 14 1 26-11-12-1-26m3 29q8 2 14-4 5 12 0 24-6-6-14-4z'],
    ...ROBE,
    HAND,
    ['gold', mirrored('M0 -92 26 -92Q34 -74 31 -62Q38 -60 35 -53Q28 -46 16 -52L0 -52')],
    NECK,
    ['white', mirrored('M0 -32 12 -44 30 -38 18 -18 0 -32')],
    ...FACE,
    ['line', 'M-6-54q7 4 13-1'],
    ['white', 'M8-100q4-24 38-20-4 4-4 8l-6 1 2 4q-12 10-30 7'],
    ['robe', 'M-24-86q-22-6-12-18 14-14 44-8 26 6 24 16l-8 10z'],
    ['trim', 'M-26-82v-10q26-8 52-2v10q-26-6-52 2'],
    ['stitch', 'M-19-88q19-5 40-2'],
  ],
  Q: [
    ['line', 'M60-90q4 30-2 62'],
    ['trim', 'M61-56q2-16 16-16 0 14-16 16m0-8q-14-2-14-14 12 0 14 14'],
    ['red', 'M60-84q-16-2-14-26l8 6 6-10 6 10 8-6q2 24-14 26'],
    ...ROBE,
    HAND,
    ['ink', mirrored('M0 -100Q32 -100 31 -70Q30 -60 37 -50Q44 -32 24 -28L0 -28')],
    NECK,
    ['stitch', mirrored('M0 -13Q17 -14 25 -29')],
    ...FACE,
    ['ink', mirrored('M0 -98 24 -94 24 -66Q20 -84 0 -88')],
    ['lips', mirrored('M0 -55Q3 -58 7 -54Q4 -49 0 -49')],
    ['stitch', mirrored('M24 -60 25 -52')],
    ['gold', mirrored('M0 -96Q12 -96 23 -91L31 -109Q20 -102 15 -114Q8 -104 0 -120')],
    ['jewel', 'M0-104v1'],
  ],
  K: [
    ['white', 'M54-50v-58l6-12 6 12v58zm6-4v-50'],
    ...ROBE,
    ['white', mirrored('M0 -46 28 -46 52 -36Q42 -10 0 -8')],
    ['dot', mirrored('M39 -33 39 -31M29 -24 29 -22M16 -18 16 -16')],
    ['gold', 'M57-46h6v24h-6zm-12-6h30v7H45z'],
    HAND,
    ['grey', mirrored('M0 -92 26 -92Q33 -76 31 -62Q40 -58 36 -48Q30 -42 18 -48L0 -48')],
    ...FACE,
    ['grey', mirrored('M0 -56Q16 -54 22 -68Q28 -36 0 -18')],
    ['line', mirrored('M0 -42 0 -28M10 -44Q10 -38 8 -34')],
    ['lips', mirrored('M0 -54 6 -52Q4 -47 0 -47')],
    ['white', mirrored('M0 -59Q7 -62 11 -57Q15 -53 21 -56Q14 -44 0 -54')],
    ['robe', mirrored('M0 -114Q26 -116 26 -94L0 -94')],
    ['gold', mirrored('M0 -85 26 -85 35 -114 16 -100 0 -121')],
    ['jewel', mirrored('M0 -96 0 -94M17 -92 17 -92')],
  ],
};

/** A path turned half way round the card's centre. It may have no arcs, whose flags aren't lengths. */
const upturned = (path: string): string => path.replace(/-?\d+/g, (length) => ` ${-length}`);

export function drawCourt(rank: string): SVGTemplateResult {
  const layers = COURTS[rank]?.map(
    ([paint, path]) => svg`<path class=${paint} d=${path + upturned(path)} />`,
  );
  return svg`<g class="court">
    <path class="panel" d="M-46-127H76q10 0 10 10V26H46v101H-76q-10 0-10-10V-26h40z"/>
    ${layers}
    <path class="gold" d="M-77-5H77V5H-77zM0-12 12 0 0 12-12 0z"/>
    <path class="jewel" d="M0 0h0"/>
  </g>`;
}
