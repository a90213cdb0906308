import type { GameRecord, Move } from './rules.js';

/** What a game asks of a SCORM package, in its `course.ts`. Most games need none of it. */
export interface Course<Values = Record<string, unknown>> {
  /** The learners mark themselves, so the lesson is completed without a score. */
  readonly isSelfMarked?: boolean;
  /** What to change in the author's settings, so that a grade stands for a whole lesson. */
  settings?(values: Values): Partial<Values>;
  /**
   * The forms in which a record's options stand for the same game; by default, only as they are.
   * Progress is saved under the first and found by any, so none may ever change.
   */
  identities?(options: GameRecord['options']): readonly object[];
  /**
   * Fewer moves that come to the same, for a game that is too long for an LMS to keep. By default,
   * all but the last `clock` are left out.
   */
  shorten?(record: GameRecord): readonly Move[];
  /** Undoes `shorten`, and leaves any other record as it is. */
  expand?(record: GameRecord): GameRecord;
}

/** The moves without any reading of the clock but the last. */
export function withLastClock({ moves }: { readonly moves: readonly Move[] }): Move[] {
  const last = moves.findLastIndex(({ type }) => type === 'clock');
  return moves.filter(({ type }, index) => type !== 'clock' || index === last);
}
