import { GAMES } from '../../scripts/lib/catalog.js';

/** `npm test` runs a file that goes through this list once for each game, with `GAME` set. */
export const GAMES_TO_TEST = process.env.GAME ? [process.env.GAME] : GAMES;
