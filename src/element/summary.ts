import type { Outcome } from '../engine/rules.js';
import { dayIn } from '../store/seed.js';

/** Shapes as well as colours, so that the marks can be told apart without colour vision. */
const MARKS = { win: '🟩', loss: '❌', tie: '🟡' };
const MAX_MARKS = 50;

/** A result to share: the title, a daily game's date, the score and one mark a round. */
export function composeSummary(
  title: string,
  seed: string,
  score: string,
  outcomes: readonly Outcome[],
): string {
  const date = dayIn(seed);
  const marks = outcomes.length > MAX_MARKS ? '' : outcomes.map((each) => MARKS[each]).join('');
  return [date ? `${title} · ${date}` : title, score, marks].filter(Boolean).join('\n');
}
