import type { Params } from '../../../core/messages.js';
import type { memory } from '../../../locales/en/memory.js';

export type MemoryKey = keyof typeof memory;

/** Gives one of the game's texts in the element's language. */
export type Wording = (key: MemoryKey, params?: Params) => string;
