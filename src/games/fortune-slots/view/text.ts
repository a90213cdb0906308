import type { Params } from '../../../language/messages.js';
import type { texts as slots } from '../../../locales/en/fortune-slots.js';

export type SlotsKey = keyof typeof slots;

/** Words one of the element's texts. */
export type Text = (key: SlotsKey | 'copied', params?: Params) => string;
