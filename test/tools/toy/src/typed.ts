// Compiles only if the frameworks know the toy.
import type { GameElements } from './entries/frameworks/jsx.js';
import type { GameProps } from './entries/frameworks/react.js';
import type { GameComponents } from './entries/frameworks/vue.js';

export const react: GameProps<'coin-toss'> = { onCoinLand: ({ detail }) => detail.side };
export const jsx: GameElements['coin-toss'] = { 'oncoin-land': ({ detail }) => detail.side };
export const vue: InstanceType<GameComponents['coin-toss']>['$props'] = {
  // @ts-expect-error The event has no such field.
  onCoinLand: ({ detail }) => detail.edge,
};
