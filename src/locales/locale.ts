import type { Messages, Translation } from '../language/messages.js';
import type english from './en.js';
import type { FirstKeys } from './first-keys.js';

/** Every text of this version, in one language. It demands more whenever a text is added. */
export type CompleteLocale = {
  readonly [Section in keyof typeof english]: Translation<(typeof english)[Section]>;
};

/**
 * A language that keeps compiling as the package grows: it must have the texts of version 0.1.0,
 * and may have those added since. English fills the gaps.
 */
export type WholeLocale = {
  readonly [Section in keyof FirstKeys]: Messages<FirstKeys[Section]>;
} & { readonly [Section in keyof CompleteLocale]?: Partial<CompleteLocale[Section]> };
