import type { Report } from '../../../study/rules/report.js';
import type { Lms } from './lms.js';

const MAX_LENGTH = 255;
const RESULTS = { right: 'correct', almost: '0.5', wrong: 'wrong' };

const fit = (text: string): string => text.slice(0, MAX_LENGTH).replace(/\p{Cs}/gu, '');

/** An interaction's id is printable ASCII with no spaces. One that is too long gives its row. */
function identifier(id: string, row: number): string {
  const escaped = fit(id).replace(/[^!-$&-~]+/gu, encodeURIComponent);
  return escaped.length < MAX_LENGTH ? escaped : `item-${row + 1}`;
}

/**
 * Writes an interaction for each item that has been met, over any that are there. They are in the
 * list's order, since a teacher's report lines learners up by an interaction's place.
 */
export function writeInteractions(lms: Lms, { items }: Report): void {
  // Interactions are optional in SCORM 1.2.
  if (lms.get('cmi.interactions._count') === '') return;
  let place = 0;
  items.forEach(({ id, prompt, answer, outcome, given }, row) => {
    if (outcome === 'unseen') return;
    const at = `cmi.interactions.${place++}`;
    // SCORM has no field for the question.
    const sides = new Set([prompt, answer].filter(Boolean));
    lms.set(`${at}.id`, identifier(id, row));
    lms.set(`${at}.type`, 'fill-in');
    lms.set(`${at}.correct_responses.0.pattern`, fit([...sides].join(' = ')));
    lms.set(`${at}.student_response`, fit(given ?? (outcome === 'right' ? answer : '')));
    lms.set(`${at}.result`, RESULTS[outcome]);
  });
}
