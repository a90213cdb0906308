export { ColorController } from './controller.js';
export { ColorGuess } from './element.js';
export type { ColorFormat } from './notation.js';
export type { ColorState } from './store.js';
