import type { Course } from '../../engine/course.js';

export const course: Course = { isSelfMarked: true };
