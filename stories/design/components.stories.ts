import type { Meta } from '@storybook/web-components-vite';
import { sheet } from './sheet.js';
import { specimens } from './specimen.js';

export default { title: 'Components', tags: ['sheet'] } satisfies Meta;

export const Buttons = sheet(
  'Buttons',
  'The main button, in the accent, is what the player most likely wants next. Each of these is cut from a live game, and your CSS reaches it by the selector under it.',
  () =>
    specimens([
      {
        title: 'Main, second and unavailable',
        scene: 'blackjack-table/CasinoHand',
        parts: ['button'],
      },
      {
        title: 'Icons',
        scene: 'fortune-slots/Ready',
        attributes: { fullscreen: true, sound: true },
        parts: ['fullscreen', 'mute'],
      },
      { title: 'Answers', scene: 'quick-quiz/Question', parts: ['choice'] },
      { title: 'Answers, right and wrong', scene: 'quick-quiz/Missed', parts: ['choice'] },
      { title: 'Ratings', scene: 'flash-cards/Turned', parts: ['again', 'good'] },
      { title: 'Chips', scene: 'blackjack-table/Betting', parts: ['chip'] },
    ]),
);

export const Fields = sheet(
  'Fields',
  'A mistake is named in words, beside its field. Each of these is cut from a live game, so you can type in it.',
  () =>
    specimens([
      { title: 'Sign-up', scene: 'fortune-slots/Register', parts: ['form'] },
      { title: 'Sign-up, refused', scene: 'fortune-slots/Refused', parts: ['form'] },
      { title: 'A typed answer', scene: 'quick-quiz/Typing', parts: ['field', 'letters'] },
      { title: 'A name to hand in', scene: 'quick-quiz/HandIn', parts: ['hand-in'] },
      { title: 'With consent', scene: 'fortune-wheel/Promotion', parts: ['form'] },
      { title: 'Cells, checked', scene: 'cross-word/Checked', parts: ['grid'] },
    ]),
);

export const Cards = sheet(
  'Cards',
  'Cards hold the author’s words and pictures, and take their backs and corners from the brand. Each of these is cut from a live game.',
  () =>
    specimens([
      { title: 'Memory cards', scene: 'parrot-memory/Playing', parts: ['card'] },
      { title: 'Playing cards', scene: 'blackjack-table/Playing', parts: ['card'] },
      { title: 'A flash card', scene: 'flash-cards/Turned', parts: ['card'] },
      { title: 'Pieces to match', scene: 'match-up/Held', parts: ['piece'] },
      { title: 'A question', scene: 'quick-quiz/Run', parts: ['question'] },
      { title: 'A coupon', scene: 'fortune-wheel/Coupon', parts: ['coupon'] },
    ]),
);
