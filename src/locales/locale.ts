import type { Translation } from '../language/messages.js';
import type english from './en.js';

/** Every text that a player needs, in one language. It demands more whenever a text is added. */
export type WholeLocale = {
  readonly [Section in keyof typeof english]: Translation<(typeof english)[Section]>;
};
