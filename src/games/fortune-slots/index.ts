export { SlotsController } from './controller.js';
export { FortuneSlots } from './element.js';
export type { SlotsPlayer, SlotsState, SpinResolver } from './store.js';
