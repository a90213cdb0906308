export { CrosswordController } from './controller.js';
export { CrossWord } from './element.js';
export type { CrosswordState } from './store.js';
