export { CardsController } from './controller.js';
export { FlashCards } from './element.js';
export type { CardsDue, CardsState } from './store.js';
