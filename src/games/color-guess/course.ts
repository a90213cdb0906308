import type { Course } from '../../engine/course.js';
import type { StoreValues } from '../../store/options.js';

/** One lucky guess mustn't be a grade. */
export const course: Course<StoreValues> = {
  settings: ({ rounds }) => ({ rounds: rounds ?? 10 }),
};
