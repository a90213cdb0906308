import type { Translation } from '../language/messages.js';
import type english from './en.js';

/** Every text of the four games, in one language. */
export type WholeLocale = {
  readonly [Section in keyof typeof english]: Translation<(typeof english)[Section]>;
};
