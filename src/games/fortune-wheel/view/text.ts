import type { Wording } from '../../../language/messages.js';
import type { texts } from '../../../locales/en/fortune-wheel.js';

export type WheelKey = keyof typeof texts;

export type Text = Wording<WheelKey>;
