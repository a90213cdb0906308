// Generated from games.config.js by `npm run generate`. Do not edit.
import type { Course } from '../../engine/course.js';
import { course as parrotMemory } from '../../games/parrot-memory/course.js';
import { course as colorGuess } from '../../games/color-guess/course.js';
import { course as blackjackTable } from '../../games/blackjack-table/course.js';

export const COURSES: Partial<Record<string, Course>> = {
  'parrot-memory': parrotMemory,
  'color-guess': colorGuess,
  'blackjack-table': blackjackTable,
};
