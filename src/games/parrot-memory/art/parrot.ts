import { html, type TemplateResult } from 'lit';
import type { Parrot } from '../rules/deck.js';
import { COSTUMES, GREEN, INK, WHITE, WOOD } from './costumes.js';
import { dot, line, shape } from './shapes.js';

const SHADE = '#2b214026';
const CLAW = '#f5821f';

/** Each moving part is an <svg> of its own, which a browser can animate without repainting. */
const layer = (name: string, shapes: unknown): TemplateResult =>
  html`<svg class=${name} viewBox="-3 -3 126 146">${shapes}</svg>`;

export const perch = layer('perch', [
  shape(GREEN, 'M96 132q8-14 26-10-8 14-26 10'),
  line(WOOD, 8, 'M-20 137q80-9 160 0'),
  line(SHADE, 3, 'M-20 140q80-9 160 0'),
]);

/** All seven share a figure, and differ by costume. */
export function parrotLayers(name: Parrot): TemplateResult[] {
  const { body, belly, beak, plumes, crest, hat, clothes, prop, hugs } = COSTUMES[name];
  const [shoulder, band, tip] = plumes;
  const held = layer('prop', hugs ? prop : [line(shoulder, 9, 'M72 98q8 10 16 10'), prop]);
  const tail = layer('tail', [
    shape(shoulder, 'M46 104Q20 114 1 128q26 2 49-14'),
    shape(band, 'M46 110q-18 10-24 29 20-8 32-23'),
    shape(tip, 'M46 106Q20 120 5 140q28-7 47-26'),
  ]);
  const trunk = layer('trunk', [
    line(CLAW, 3.5, 'M54 118v14m-4 0q0-5 4-5t4 5m10-14v14m-4 0q0-5 4-5t4 5'),
    shape(body, 'M33 74c-6 22-3 48 25 48s28-30 19-48c-6-20-38-20-44 0'),
    shape(belly, 'M56 80c-6 14-8 34 4 42 24-2 25-28 19-44'),
    shape(SHADE, 'M32 80q24 18 48 2l-3-8q-30 12-45 6'),
    clothes,
  ]);
  const wing = layer('wing', [
    shape(tip, 'M56 100q-2 18-22 21l2-4q-8 3-16 0l5-4q-7 0-11-4l16-15'),
    shape(band, 'M58 94q1 14-11 18l-2-4q-5 5-11 3v-4q-7 2-12-2l8-13'),
    shape(shoulder, 'M27 95c6-18 32-16 31 0q-2 8-8 6-6 4-11-1-8 2-12-5'),
    line('#fff5', 2, 'M37 88q7-5 14 0'),
  ]);
  const head = layer('head', [
    crest,
    dot(body, 56, 58, 27),
    shape(WHITE, 'M78 48C70 38 52 42 52 57c0 12 12 20 24 16'),
    shape(INK, 'M74 64q-2 15 9 15 6 0 9-10'),
    shape(beak, 'M78 44c24-2 30 26 13 39q2-14-9-15-5 0-9-3-1-13 5-21'),
    line('#fff8', 2, 'M85 49q7 2 10 9'),
    dot('#ff5f7e66', 62, 67, 4.5),
    dot(INK, 65, 55, 5.5),
    dot(WHITE, 67, 53, 2),
    hat,
  ]);
  return hugs ? [tail, trunk, held, wing, head] : [tail, held, trunk, wing, head];
}

function skyOf(name: Parrot): string {
  const place = Object.keys(COSTUMES).indexOf(name) + 1;
  return `--_dye:var(--_palette-${place});--_sky:var(--_brand-sky,${COSTUMES[name].sky})`;
}

/** One parrot against its own sky. */
export const renderParrot = (name: Parrot): TemplateResult => html`
  <span class="sky true-colors" part="card-face" .style=${skyOf(name)}>
    ${perch}
    <span class="parrot" data-parrot=${name}>${parrotLayers(name)}</span>
  </span>
`;
