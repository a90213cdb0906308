import type { Course } from '../../engine/course.js';
import type { BlackjackValues } from './options.js';

/** Only the coach grades, and one lucky decision mustn't be a grade. */
export const course: Course<BlackjackValues> = {
  settings: ({ rounds, coach, drill }) => (coach || drill ? { rounds: rounds ?? 20 } : {}),
};
