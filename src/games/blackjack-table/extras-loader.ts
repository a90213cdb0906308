// The autoloader's build has `extras-loader.lazy.ts` in place of this file.
import { extras, type Extras } from './extras.js';

/** The extras, if they are here already. */
export const extrasAtHand = (): Extras | undefined => extras;

export const loadExtras = (): Promise<Extras> => Promise.resolve(extras);
