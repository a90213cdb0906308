// What the games' thumbnails are drawn with. They are styled inline, so as to work in any root.
import { html, svg, type TemplateResult } from 'lit';

const FRAME =
  'display:flex;align-items:center;justify-content:center;overflow:hidden;' +
  'color-scheme:only light;forced-color-adjust:none;direction:ltr';

/** Has the class `thumbnail`, by which its user gives it a width and an `aspect-ratio`. */
export const scene = (background: string, content: unknown): TemplateResult =>
  html`<span class="thumbnail" aria-hidden="true" .style=${`${FRAME};background:${background}`}
    >${content}</span
  >`;

/** A scene of SVG shapes, 120 wide and 80 high, around the origin. */
export const drawing = (background: string, shapes: unknown): TemplateResult =>
  scene(background, html`<svg width="100%" height="100%" viewBox="-60 -40 120 80">${shapes}</svg>`);

const MOST_LETTERS = 14;

/** Bold words around the origin, made smaller and then shorter to fit a width. */
export function label(words: string, color: string, width: number, size = 10): TemplateResult {
  const letters = words.match(/\P{M}\p{M}*/gu) ?? ([] as string[]);
  if (letters.length > MOST_LETTERS) letters.splice(MOST_LETTERS - 1, Infinity, '…');
  const text = letters.join('');
  // Chinese, Japanese, Korean and emoji take a whole square each.
  const ems = letters.reduce((sum, letter) => sum + (letter >= '\u2e80' ? 1 : 0.6), 0);
  return svg`<text fill=${color} font-size=${Math.min(size, width / ems)} font-weight="800"
    text-anchor="middle" dominant-baseline="central">${text}</text>`;
}

/** A card with a white edge and a shadow, whose face is drawn around the origin. */
export const card = (
  transform: string,
  color: string,
  [width, height]: readonly [number, number],
  face: unknown,
): TemplateResult => svg`<g transform=${transform}>
  <rect x=${-width / 2} y=${0.8 - height / 2} width=${width} height=${height} rx="5.5"
    fill="none" stroke="#0002" stroke-width="3" />
  <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx="5"
    fill=${color} stroke="#fff" stroke-width="1.6" />
  ${face}
</g>`;
