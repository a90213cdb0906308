import { Match } from '../../../engine/match.js';
import { parseRecord, RecordError, strictOptions } from '../../../engine/record.js';
import type { Rules } from '../../../engine/rules.js';
import { checkpoint } from '../rules/coach/attempt.js';
import type { BlackjackMove, BlackjackTypes } from '../rules/types.js';

/**
 * Gives work that plays a stored drill through, and can be broken off. It is for the sums that the
 * coach then remembers: with those, the store's own replay is as quick as any other game's.
 */
export function rehearsalOf(
  rules: Rules<BlackjackTypes>,
  stored: string,
  fewMoves: number,
): () => true {
  try {
    const { seed, options, moves } = parseRecord(stored, [rules]);
    const match = new Match(rules, seed, strictOptions(rules, options));
    const playNext = (): boolean => {
      const move = moves[match.moves.length] as BlackjackMove | null | undefined;
      return Boolean(move && match.play(move));
    };
    return () => {
      if (match.options.drill && moves.length > fewMoves) while (playNext()) checkpoint();
      return true;
    };
  } catch (error) {
    // The store reports a damaged record when it comes to resume it.
    if (error instanceof RecordError) return () => true;
    throw error;
  }
}
