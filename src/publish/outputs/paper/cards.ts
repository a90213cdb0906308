// Cards to cut out. Their size is fixed, and centred, so that both sides meet on any paper.
import { html, type TemplateResult } from 'lit';
import type { Side } from '../../../content/rules/faces.js';
import type { Question } from '../../../study/rules/list.js';
import { longestOf, renderSide } from './parts.js';
import { renderQr, type Qr } from './qr.js';

/** In ems of 4 mm. Either fits Letter's height and A4's width. */
const SMALL = { columns: 3, rows: 6, width: 15, height: 9.8 };
const LARGE = { columns: 2, rows: 5, width: 22.5, height: 11.8 };
const LONG_TEXT = 60;
/** The widths of a letter, and the areas of one with its share of ragged lines, at a size of 1. */
const LETTER_WIDTH = 0.62;
const LETTER_AREA = 1.1;
const WIDE_LETTER = /[\u2e80-\uffff]/g;
const LARGEST_TEXT = 1.7;

function renderFace(side: Side, { width, height }: typeof SMALL): TemplateResult {
  const text = side.text?.replace(WIDE_LETTER, 'mm ') ?? '';
  const room = (width - 1.5) * (side.image ? 2 : height - 1.5);
  const word = Math.max(...text.split(/\s/).map(({ length }) => length));
  const size = Math.min(
    LARGEST_TEXT,
    Math.sqrt(room / (text.length * LETTER_AREA)),
    Math.max(0.8, (width - 1.5) / (word * LETTER_WIDTH)),
  );
  return html`<div class="card" .style=${`--size:${size}em`}>${renderSide(side)}</div>`;
}

/** Pages of fronts, each followed by its backs, mirrored for paper that is turned on its long edge. */
export function cardPages(
  questions: readonly Question[],
  qr: Qr | undefined,
  caption: string,
): TemplateResult[] {
  const isLong = longestOf(questions.flatMap(({ prompt, answer }) => [prompt, answer])) > LONG_TEXT;
  const shape = isLong || (qr && qr.side > SMALL.height) ? LARGE : SMALL;
  const { columns, rows, width, height } = shape;
  const cards = questions.map(({ prompt, answer }) =>
    [prompt, answer].map((side) => renderFace(side, shape)),
  );
  if (qr)
    cards.push([
      html`<div class="card">${renderQr(qr)}</div>`,
      renderFace({ text: caption }, shape),
    ]);
  const perPage = columns * rows;
  const style = `--columns:${columns};--width:${width}em;--height:${height}em`;
  return Array.from({ length: Math.ceil(cards.length / perPage) }).flatMap((_, page) => {
    const own = cards.slice(page * perPage, (page + 1) * perPage);
    return ['fronts', 'backs'].map(
      (name, side) =>
        html`<div class="cards ${name}" .style=${style}>${own.map((card) => card[side])}</div>`,
    );
  });
}
