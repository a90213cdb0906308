export { MatchUpController } from './controller.js';
export { MatchUp } from './element.js';
export type { MatchUpState } from './store.js';
