// `fliperama/import`. It is built with Rollup, as its libraries are bundled into it.
export { readDeck } from './import/read-deck.js';
export { DeckError } from './import/problems.js';
export type { Doubt, DoubtParams, ErrorParams, DeckFailure } from './import/problems.js';
export type * from './import/types.js';
