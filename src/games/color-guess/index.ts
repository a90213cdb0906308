export { ColorController } from './controller.js';
export { ColorGuess, type ColorState } from './element.js';
export type { ColorFormat } from './notation.js';
