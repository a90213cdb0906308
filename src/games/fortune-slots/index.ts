export { SlotsController } from './controller.js';
export { FortuneSlots } from './element.js';
export type { SlotsState } from './store.js';
