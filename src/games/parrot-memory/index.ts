export { MemoryController } from './controller.js';
export { ParrotMemory } from './element.js';
export type { MemoryState } from './store.js';
