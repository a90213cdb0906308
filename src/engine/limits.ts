export const MAX_MOVES = 50_000;
export const MAX_RECORD_LENGTH = 4_000_000;
/** Characters in a seed or a stack. */
export const MAX_TEXT_LENGTH = 1_000;
/** Pairs on a board, or symbols on a reel. */
export const MAX_FACES = 50;
export const MIN_PAIRS = 2;
export const MAX_DECK_PAIRS = 1_000;
/** Credits or chips. */
export const MAX_BALANCE = 1_000_000_000;
export const MAX_SECONDS = 1_000_000_000;
/** Characters in an answer that a player types. */
export const MAX_TYPED_LENGTH = 200;
