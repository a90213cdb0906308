export { SlotsController, type SlotsState } from './controller.js';
export type { SlotsPlayer, SpinRequest, SpinResolver } from './controller/remote-spin.js';
export { FortuneSlots } from './element.js';
export type { PhoneRule } from '../../kit/rules/player.js';
