import { html, type TemplateResult } from 'lit';
import type { Parrot } from '../rules/deck.js';
import { COSTUMES, INK, WHITE } from './costumes.js';
import { dot, line, shape } from './shapes.js';

const SHADE = '#2b214026';
const CLAW = '#f5821f';

/** Each moving part is an <svg> of its own, which a browser can animate without repainting. */
const layer = (name: string, shapes: unknown): TemplateResult =>
  html`<svg class=${name} viewBox="0 0 120 140">${shapes}</svg>`;

/** One parrot against its own sky. All seven share a figure, and differ by costume. */
export function renderParrot(name: Parrot): TemplateResult {
  const { sky, body, belly, beak, plumes, crest, hat, clothes, prop, hugs } = COSTUMES[name];
  const [shoulder, band, tip] = plumes;
  const held = layer(
    'prop',
    [hugs || line(shoulder, 9, 'M72 98q8 10 16 10'), prop].slice(hugs ? 1 : 0),
  );
  const tail = layer('tail', [
    shape(band, 'M44 102Q18 104 3 122q26 2 45-10'),
    shape(tip, 'M44 104Q16 116 6 138q30-6 46-26'),
    shape(shoulder, 'M44 108q-14 12-18 28 20-8 28-24'),
  ]);
  const trunk = layer('trunk', [
    line(CLAW, 4, 'M54 118v11m-4 1h10m8-12v11m-3 1h10'),
    shape(body, 'M34 70c-8 24-4 52 24 52s28-32 18-52'),
    shape(belly, 'M56 80c-6 14-8 34 4 42 24-2 25-28 19-44'),
    shape(SHADE, 'M32 78q24 20 48 4l-4-12'),
    clothes,
  ]);
  const wing = layer('wing', [
    shape(tip, 'M50 100q-4 18-20 21l2-5-13 2 5-7-7-1 13-18'),
    shape(band, 'M54 94q0 14-12 17l-1-4q-4 4-9 3v-5q-5 1-9-1l8-16'),
    shape(shoulder, 'M28 95c6-18 28-14 26 0q-2 8-7 6-5 3-9-1-6 2-10-5'),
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
  return html`
    <span class="sky" .style=${`--_sky:${sky}`}>
      <span class="parrot" data-parrot=${name}>
        ${hugs ? [tail, trunk, held, wing, head] : [tail, held, trunk, wing, head]}
      </span>
    </span>
  `;
}
