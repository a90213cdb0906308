import type { Params } from '../../../language/messages.js';
import type { texts as memory } from '../../../locales/en/parrot-memory.js';

export type MemoryKey = keyof typeof memory;

/** Gives one of the game's texts in the element's language. */
export type Wording = (key: MemoryKey, params?: Params) => string;
