/**
 * How to play each game through its methods, so that one test can cover them all. The whole-page
 * tests load this file into their pages. Each game's `player` is in players/<tag>.js:
 *
 * - `attributes` make a quick game, and `config` does the same for its controller.
 * - `move` makes one move, which leaves the round open if any can; `pause`, in a game that has delays, goes on to
 *   one; `finish` makes the moves that end a round.
 * - `shaping` and `cosmetic` are attributes that do and don't start a new game, and `bad` is one
 *   that is refused.
 * - `keys` make the first move, where Space doesn't, and `spareKey` is left to the page, where PageDown isn't.
 * - `monkey` has, for each set of attributes to start with, the methods to call (or functions of the game) and the attributes
 *   to change at random.
 */
import { PLAYERS } from './games.js';
import { nextEvent, until } from './waiting.js';

export { nextEvent, PLAYERS, until };

export const TAGS = Object.keys(PLAYERS);

/** A quick, seeded game. `extra` attributes win over the usual ones. */
export const markup = (tag, extra = '', seed = 'seed="table"') =>
  `<${tag} ${extra} ${seed} ${PLAYERS[tag].attributes}></${tag}>`;

/** Plays a round to its end, and gives the detail of its `game-end`. */
export async function playRound(game) {
  const ended = nextEvent(game, 'game-end');
  await PLAYERS[game.localName].finish(game);
  return ended;
}

/** The state without the memory clock, which runs on by itself. */
export const timeless = (state) => ({ ...state, seconds: 0 });
