import { withLastClock, type Course } from '../../engine/course.js';
import { openRecord } from '../../engine/record.js';
import type { Move } from '../../engine/rules.js';
import { setRules, type Sitting } from './rules.js';

export const course: Course = {
  /** A finished game needs only its marks, and an unfinished one only its last reading of the clock. */
  shorten(record) {
    const { open, sittings } = openRecord(setRules, record).game;
    const inPlay = Object.entries(sittings as Record<string, Sitting>)
      .filter(([tag, { isFinished }]) => tag === open || !isFinished)
      .map(([tag, sitting]) => ({
        type: 'keep',
        tag,
        from: 0,
        moves: withLastClock(sitting),
        grade: sitting.grade,
      }));
    const marks = record.moves.filter(({ type }) => type !== 'keep');
    return [...marks.map((move): Move => ({ ...move, ...{ given: undefined } })), ...inPlay];
  },
};
