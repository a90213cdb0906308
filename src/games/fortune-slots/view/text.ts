import type { Params } from '../../../core/messages.js';
import type { slots } from '../../../locales/en/slots.js';

export type SlotsKey = keyof typeof slots;

/** Words one of the element's texts. */
export type Text = (key: SlotsKey | 'copied', params?: Params) => string;
