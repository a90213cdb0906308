import type { Translation } from '../language/messages.js';
import type english from './en.js';
import type { texts as refusals } from './en/shared.refusals.js';

type Texts = { readonly [Section in keyof typeof english]: Translation<(typeof english)[Section]> };

/** Every text that a player needs, in one language. It demands more whenever a text is added. */
export type WholeLocale = Omit<Texts, 'shared'> & {
  readonly shared: Omit<Texts['shared'], keyof typeof refusals> & Partial<Texts['shared']>;
};
