export { followPage } from './base/follow-page.js';
export type { Config } from './engine/options.js';
export type * from './engine/rules.js';
export type { Clock } from './store/clock.js';
export type { Admission, GameDefinition, Played } from './store/definition.js';
export type { Environment, GameStorage } from './store/environment.js';
export { GameStore } from './store/game-store.js';
export { Timeline, type Step } from './store/timeline.js';
export * from './catalog/stores.js';
