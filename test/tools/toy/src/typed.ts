// Compiles only if the frameworks know the toy, and a language typed without it is still whole.
import type { WholeLocale } from './classes.js';
import type { GameElements } from './entries/frameworks/jsx.js';
import type { GameProps } from './entries/frameworks/react.js';
import type { GameComponents } from './entries/frameworks/vue.js';
import english from './locales/en.js';

export const react: GameProps<'coin-toss'> = { onCoinLand: ({ detail }) => detail.side };
export const jsx: GameElements['coin-toss'] = { 'oncoin-land': ({ detail }) => detail.side };
export const vue: InstanceType<GameComponents['coin-toss']>['$props'] = {
  // @ts-expect-error The event has no such field.
  onCoinLand: ({ detail }) => detail.edge,
};

const older: Omit<typeof english, 'coin-toss' | 'shared'> = english;
const shared: Omit<typeof english.shared, 'addedLater'> = english.shared;
export const whole: WholeLocale = { ...older, shared };
export const newer: WholeLocale = { ...whole, 'coin-toss': { title: 'Singla slant' } };
// @ts-expect-error A text of the first release is missing.
export const lacking: WholeLocale = { ...older, shared: { round: 'Runda' } };
export const read: string | object = whole.shared.round;
