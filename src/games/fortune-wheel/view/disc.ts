import { nothing, svg, type SVGTemplateResult } from 'lit';
import { withinTurn, type Wedge } from '../store/dial.js';
import { LINE_HEIGHT, OUTER, type Label } from './label-fit.js';

/** A wedge with all that is drawn on it. */
export interface Sector {
  readonly wedge: Wedge;
  readonly name: string;
  readonly label: Label;
  /** Its colour and that of its words, as CSS declarations. */
  readonly paint: string;
  readonly emoji?: string;
  readonly image?: string;
}

/** With more slices than this, their edges and pegs would only shimmer. */
export const MOST_TOLD_APART = 160;
const CROWDED_PEGS = 48;
const RADIUS = 88;
const PEG_RADIUS = 83;

function point(angle: number, radius: number): string {
  const radians = (angle * Math.PI) / 180;
  return `${(radius * Math.sin(radians)).toFixed(3)} ${(-radius * Math.cos(radians)).toFixed(3)}`;
}

/** In two arcs, as one can't make a whole circle. */
export function wedgePath({ start, width }: Pick<Wedge, 'start' | 'width'>): string {
  const arc = (to: number): string => `A${RADIUS} ${RADIUS} 0 0 1 ${point(to, RADIUS)}`;
  const opening = `${width < 360 ? 'M0 0L' : 'M'}${point(start, RADIUS)}`;
  return `${opening}${arc(start + width / 2)}${arc(start + width)}Z`;
}

/** @param uprightAt The angle of the wheel at which every label is the right way up. */
export function disc(sectors: readonly Sector[], uprightAt: number): SVGTemplateResult {
  const isCrowded = sectors.length > MOST_TOLD_APART;
  const angles = isCrowded
    ? Array.from({ length: CROWDED_PEGS }, (_, peg) => (360 * peg) / CROWDED_PEGS)
    : sectors.flatMap(({ wedge }) => wedge.pegs);
  // Strokes of no length make round dots.
  const pegs = angles.map((peg) => `M${point(peg, PEG_RADIUS)}h0`);
  const pegSize = Math.min(3.6, 160 / pegs.length);
  return svg`
    <g class=${isCrowded ? 'crowded' : nothing} stroke-width=${Math.min(0.8, 16 / sectors.length)}>
      ${sectors.map((sector) => slice(sector, uprightAt))}
    </g>
    <path class="peg-edge" stroke-width=${pegSize * 1.3} d=${pegs.join('')} />
    <path class="peg" stroke-width=${pegSize} d=${pegs.join('')} />
  `;
}

function slice(sector: Sector, uprightAt: number): SVGTemplateResult {
  const { wedge, label, paint } = sector;
  return svg`
    <g part="slice" data-id=${wedge.slice.id} .style=${paint}>
      <path class="wedge" d=${wedgePath(wedge)} />
      ${label.size || label.picture ? labelOf(sector, uprightAt) : nothing}
    </g>
  `;
}

function labelOf(sector: Sector, uprightAt: number): SVGTemplateResult {
  const { wedge, label } = sector;
  const draw = label.isLevel ? levelLabel : radialLabel;
  return svg`
    <g class="label" lang=${wedge.slice.lang ?? nothing}>
      ${draw(sector, wedge.start + wedge.width / 2, uprightAt)}
    </g>
  `;
}

function levelLabel(sector: Sector, middle: number, uprightAt: number): SVGTemplateResult {
  const { lines, size, picture, radius } = sector.label;
  const wordsHeight = lines.length * size * LINE_HEIGHT;
  return svg`
    <g transform="translate(${point(middle, radius)}) rotate(${-uprightAt})">
      ${pictureOf(sector, `translate(0 ${-wordsHeight / 2})`)}
      ${words(sector.label, `translate(0 ${picture / 2})`, 'middle')}
    </g>
  `;
}

function radialLabel(sector: Sector, middle: number, uprightAt: number): SVGTemplateResult {
  const { picture, radius } = sector.label;
  const isOnLeft = withinTurn(middle + uprightAt) > 180;
  const along = middle + (isOnLeft ? 90 : -90);
  return svg`
    ${pictureOf(sector, `translate(${point(middle, OUTER - picture / 2)}) rotate(${-uprightAt})`)}
    ${words(sector.label, `translate(${point(middle, radius)}) rotate(${along})`, isOnLeft ? 'start' : 'end')}
  `;
}

/** The marks set a line's direction by its own letters, and leave its anchor where it is. */
const isolated = (line: string): string =>
  /[\u0590-\u08ff]/.test(line) ? `\u2068${line}\u2069` : line;

const words = ({ lines, size }: Label, transform: string, anchor: string): SVGTemplateResult => svg`
  <g transform=${transform} font-size=${size} text-anchor=${anchor}>
    ${lines.map(
      (line, index) => svg`
        <text y=${size * (0.35 + LINE_HEIGHT * (index - (lines.length - 1) / 2))}>${isolated(line)}</text>
      `,
    )}
  </g>
`;

function pictureOf({ emoji, image, label: { picture: size } }: Sector, transform: string): unknown {
  if (image) {
    return svg`<image
      href=${image} transform=${transform}
      x=${-size / 2} y=${-size / 2} width=${size} height=${size}
    />`;
  }
  return emoji
    ? svg`<text class="emoji" transform=${transform} y=${size * 0.29} font-size=${size * 0.82}>${emoji}</text>`
    : nothing;
}
