import type { Wording as WordingOf } from '../../../language/messages.js';
import type { texts as memory } from '../../../locales/en/parrot-memory.js';
import type { texts as extras } from '../../../locales/en/parrot-memory.extras.js';

export type MemoryKey = keyof typeof memory | keyof typeof extras;

export type Wording = WordingOf<MemoryKey>;
