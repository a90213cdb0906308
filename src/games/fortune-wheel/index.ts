export { WheelController } from './controller.js';
export { FortuneWheel } from './element.js';
export type { WheelResolver, WheelState } from './store.js';
