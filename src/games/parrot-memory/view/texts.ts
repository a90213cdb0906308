import type { Wording } from '../../../language/messages.js';
import type { texts as memory } from '../../../locales/en/parrot-memory.js';
import type { texts as classroom } from '../../../locales/en/parrot-memory.classroom.js';

export type MemoryKey = keyof typeof memory | keyof typeof classroom;

export type MemoryWording = Wording<MemoryKey>;
