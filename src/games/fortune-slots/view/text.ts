import type { Wording } from '../../../language/messages.js';
import type { texts as slots } from '../../../locales/en/fortune-slots.js';

export type SlotsKey = keyof typeof slots;

export type SlotsWording = Wording<SlotsKey | 'copied'>;
