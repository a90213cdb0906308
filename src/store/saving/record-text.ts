import { MAX_RECORD_LENGTH } from '../../engine/limits.js';
import type { Match } from '../../engine/match.js';
import { playOn, toRecord } from '../../engine/record.js';
import type { GameTypes } from '../../engine/rules.js';

/** A record's moves come last, so its text grows just before this. */
const END = ']}';

/** Writes and reads only what is new in a record's text, so that a long game is no slower to play. */
export class RecordText<Types extends GameTypes> {
  /** What was written last. Its `text` stops short of the end. */
  #written: (Pick<Match<Types>, 'seed' | 'options' | 'moves'> & { text: string }) | undefined;

  of(match: Match<Types>): string {
    const { seed, options, moves } = match;
    const last = this.#written;
    const hasGrown =
      last?.seed === seed &&
      last.options === options &&
      last.moves.length > 0 &&
      last.moves.every((move, index) => move === moves[index]);
    const text = hasGrown
      ? moves
          .slice(last.moves.length)
          .reduce((all, move) => `${all},${JSON.stringify(move)}`, last.text)
      : JSON.stringify(toRecord(match)).slice(0, -END.length);
    this.#written = { seed, options, moves: [...moves], text };
    return text + END;
  }

  /** The match played on to a stored record, if that is its own record with further legal moves. */
  follow(match: Match<Types>, record: string): Match<Types> | undefined {
    if (match.moves.length === 0) return undefined;
    const start = `${this.of(match).slice(0, -END.length)},`;
    const isFurther = record.slice(0, start.length) === start && record.endsWith(END);
    if (!isFurther || record.length > MAX_RECORD_LENGTH) return undefined;
    try {
      const moves = JSON.parse(`[${record.slice(start.length, -1)}`) as Types['move'][];
      return moves.length ? playOn(match.fork(), moves) : undefined;
    } catch {
      // Opening it whole will say what is wrong.
      return undefined;
    }
  }
}
