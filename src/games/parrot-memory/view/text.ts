import type { Wording as WordingOf } from '../../../language/messages.js';
import type { texts as memory } from '../../../locales/en/parrot-memory.js';

export type MemoryKey = keyof typeof memory;

export type Wording = WordingOf<MemoryKey>;
