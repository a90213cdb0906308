export { MemoryController, type MemoryState } from './controller.js';
export { ParrotMemory } from './element.js';
