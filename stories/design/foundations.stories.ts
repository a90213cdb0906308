import type { Meta } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import type { Token } from '../../src/design/tokens.js';
import { GAMES } from '../../src/entries/catalog/names.js';
import { isPalette } from '../lib/brand.js';
import { section, sheet } from './sheet.js';
import { specimens } from './specimen.js';
import { tokenCards } from './token-card.js';

export default { title: 'Foundations', tags: ['sheet'] } satisfies Meta;

const inGroup = (wanted: Token['group']) => (token: Token) =>
  token.group === wanted && token.type !== 'keyword';

const character = (tag: string): unknown => html`
  <frame-values game=${tag}>
    <div class="character" lang="en">${tag}<span>Aa</span></div>
  </frame-values>
`;

export const Colour = sheet(
  'Colour',
  'A surface and an accent are enough for a brand, as the other colours are worked out from them. These are the quiz’s. Set your own in the Brand panel, and every page follows.',
  () => [
    tokenCards((token) => token.group === 'color' && !isPalette(token), nothing),
    section(
      'The palette',
      'Eight colours tell slices, answers, markers and chips apart. Until you set them, a game uses its own, or tones of your accent. These are the wheel’s.',
      html`<div class="palette">${tokenCards(isPalette, nothing)}</div>`,
    ),
    section(
      'Each game’s character',
      'With no brand, each game has a surface, a text colour and an accent of its own, in light and in dark.',
      html`<div class="characters">${GAMES.map(character)}</div>`,
    ),
  ],
);

export const Type = sheet(
  'Type',
  'A game downloads no font: it takes the page’s. Everything in it is sized in `em`, so one size scales the whole game.',
  () => [
    tokenCards(inGroup('type'), html`<b>Aa</b> Quiz, jogo, 1234567890`),
    section(
      'The scale',
      'These are measured in games as wide as a phone. Titles and scores grow with the game.',
      specimens(
        (
          [
            { title: 'Result', scene: 'quick-quiz/Ending', parts: ['figure'] },
            { title: 'Code', scene: 'fortune-wheel/Coupon', parts: ['code'] },
            { title: 'Score', scene: 'fortune-slots/Ready', parts: ['credits'] },
            { title: 'Title', scene: 'quick-quiz/Run', parts: ['heading'] },
            { title: 'Message', scene: 'color-guess/Missed', parts: ['status'] },
            { title: 'Button', scene: 'flash-cards/Stack', parts: ['turn'] },
          ] as const
        ).map((each) => ({ ...each, measuresText: true })),
      ),
    ),
  ],
);

const variations = (name: Token['name'], values: readonly string[]): unknown =>
  specimens(
    values.map((value) => ({
      title: `${name}: ${value}`,
      scene: 'quick-quiz/Question',
      parts: ['choice'],
      style: `${name}: ${value}`,
    })),
  );

export const Space = sheet(
  'Space',
  'Padding and gaps are multiples of one unit. A game keeps its height in every phase, so the page around it never jumps.',
  () => [
    tokenCards(inGroup('space')),
    section(
      'Tight and airy',
      'The same answers, with another unit.',
      variations('--fl-space', ['0.375em', '1.25em']),
    ),
  ],
);

export const Shape = sheet(
  'Shape',
  'Corners, outlines and shadows are the same in the frame, buttons, fields and cards.',
  () => [
    tokenCards(inGroup('shape')),
    section(
      'Square and round',
      'The same answers, with other corners.',
      variations('--fl-radius', ['0em', '2em']),
    ),
  ],
);

export const Motion = sheet(
  'Motion',
  'Things move quickly and settle slowly, by `transform` and `opacity`. For a player who asks for reduced motion, they simply change.',
  () => [
    tokenCards(
      inGroup('motion'),
      html`<label><input type="checkbox" />Press to move<i></i></label>`,
    ),
    section(
      'In the games',
      'Point at these and press them. Buttons and marks take `--fl-duration`, and a card turns in `--fl-flip-duration`.',
      specimens([
        { title: 'A button rises, and gives way', scene: 'flash-cards/Stack', parts: ['turn'] },
        { title: 'A mark appears', scene: 'color-guess/Question', parts: ['ball'] },
        {
          title: 'A card turns',
          scene: 'parrot-memory/Question',
          attributes: { cards: 6 },
          parts: ['card'],
        },
        { title: 'A pair snaps together', scene: 'match-up/Board', parts: ['piece'] },
      ]),
    ),
  ],
);
