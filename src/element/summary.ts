import type { Match } from '../engine/match.js';
import type { GameTypes, Outcome } from '../engine/rules.js';
import { dayIn } from '../store/seed.js';

/** Shapes as well as colours, so that the marks can be told apart without colour vision. */
const MARKS = { win: '🟩', loss: '❌', tie: '🟡' };
const MAX_MARKS = 50;

/** A round won at a later try shows that try's number on a key. No key goes above ten. */
function markOf(outcome: Outcome, tries = 1): string {
  if (outcome !== 'win' || tries < 2) return MARKS[outcome];
  return tries < 10 ? `${tries}\ufe0f\u20e3` : '🔟';
}

/** A result to share: the title, a daily game's date, the score and one mark a round. */
export function composeSummary(
  title: string,
  score: string,
  { seed, outcomes, tries }: Pick<Match<GameTypes>, 'seed' | 'outcomes' | 'tries'>,
): string {
  const date = dayIn(seed);
  const marked = outcomes.length > MAX_MARKS ? [] : outcomes;
  const marks = marked.map((outcome, index) => markOf(outcome, tries[index])).join('');
  return [date ? `${title} · ${date}` : title, score, marks].filter(Boolean).join('\n');
}
