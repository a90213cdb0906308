import { html, nothing, svg, type TemplateResult } from 'lit';
import { renderParrot } from '../../games/parrot-memory/art/parrot.js';
import type { Row } from '../model/draft.js';
import type { StarterTexts } from '../model/starters.js';

const FAIR_COLORS = ['#cf1b48', '#ffc83d', '#0e8290', '#fff3dc', '#2a5fdb', '#ff9a45'];
const CLASS_COLORS = ['#7c3fc8', '#a5e887', '#2a5fdb', '#ffc83d', '#0e8290'];
const PAINTS = ['#e8484f', '#f6b93b', '#3dbb85', '#3b74e8', '#9b59d0', '#1f3147'];

const scene = (game: string, content: unknown): TemplateResult =>
  html`<span class="thumbnail ${game}" aria-hidden="true">${content}</span>`;

const drawing = (shapes: unknown): TemplateResult =>
  html`<svg class="drawing" viewBox="-60 -40 120 80">${shapes}</svg>`;

const wordCards = (row: Row = []): unknown =>
  row.map(({ text }) => html`<span class="mini-card word" data-text=${text ?? ''}></span>`);

const numberedBacks = (): unknown =>
  [1, 2, 3].map((number) => html`<span class="mini-card back" data-text=${number}></span>`);

const parrots = (): unknown =>
  (['pirate', 'samba'] as const).map(
    (name) => html`<span class="mini-card">${renderParrot(name)}</span>`,
  );

const playingCards = (...cards: string[]): unknown =>
  cards.map((card) => html`<fl-playing-card class="mini-card" card=${card}></fl-playing-card>`);

const paints = (): TemplateResult =>
  drawing(
    PAINTS.map(
      (paint, index) =>
        svg`<circle cx=${(index % 3) * 30 - 30} cy=${index < 3 ? -15 : 15} r="13" fill=${paint} />`,
    ),
  );

const calendar = (): TemplateResult =>
  drawing(svg`
    <rect x="-38" y="-28" width="76" height="58" rx="7" fill="#fff" stroke="#0002" />
    <path d="M-38-13v-8a7 7 0 0 1 7-7h62a7 7 0 0 1 7 7v8z" fill="#1f3147" />
    <path d="M-20-32v8m40-8v8" stroke="#8b97a6" stroke-width="3.5" stroke-linecap="round" />
    ${[...PAINTS.slice(0, 5), '#e6e8eb', '#e6e8eb', '#e6e8eb'].map(
      (paint, index) =>
        svg`<circle cx=${(index % 4) * 17 - 25.5} cy=${index < 4 ? 0 : 17} r="6.5" fill=${paint} />`,
    )}
  `);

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

const reels = (): TemplateResult =>
  drawing(svg`
    <rect x="-47" y="-25" width="94" height="50" rx="9" fill="#a8123a" stroke="#ffc83d" stroke-width="1.5" />
    ${[-28, 0, 28].map(
      (x) => svg`<g transform="translate(${x})">
        <rect x="-12.5" y="-18" width="25" height="36" rx="4" fill="#fff8ea" />
        <path d="M-6-8H6Q-1-1-1 9" fill="none" stroke="#cf1b48" stroke-width="4" stroke-linejoin="round" stroke-linecap="round" />
      </g>`,
    )}
  `);

const THUMBNAILS: Readonly<Record<string, (texts?: StarterTexts) => TemplateResult>> = {
  vocabulary: (texts) => scene('jungle', wordCards(texts?.rows?.[1])),
  teams: () => scene('jungle', numberedBacks()),
  daily: () => scene('studio', calendar()),
  drill: () => scene('felt', playingCards('10S', '6H')),
  promotion: () => scene('fair', drawing([wheel(FAIR_COLORS, 6, 32, 2), coupon])),
  picker: () => scene('fair', drawing(wheel(CLASS_COLORS, 15, 56, 30))),
  'parrot-memory': () => scene('jungle', parrots()),
  'color-guess': () => scene('studio', paints()),
  'blackjack-table': () => scene('felt', playingCards('AS', 'QH')),
  'fortune-slots': () => scene('night', reels()),
  'fortune-wheel': () => scene('fair', drawing(wheel(FAIR_COLORS, 12, 32, 2))),
};

export const thumbnail = (starter: string, texts?: StarterTexts): TemplateResult =>
  THUMBNAILS[starter]?.(texts) ?? scene('studio', nothing);
