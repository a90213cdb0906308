import { GAMES } from '../../scripts/lib/catalog.js';

/** `npm test` may share a file that goes through this list among jobs, each with its games in `GAME`. */
export const GAMES_TO_TEST = process.env.GAME?.split(',') ?? GAMES;
