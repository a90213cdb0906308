import { faceName } from '../../content/rules/faces.js';
import type { CheckedItem } from '../../content/rules/items.js';

export type Verdict = 'right' | 'almost' | 'wrong';

/** How the player did on one item. */
export interface Attempt {
  readonly id: string;
  readonly outcome: Verdict;
  /** What they wrote or chose. */
  readonly given?: string;
}

export interface ReportedItem {
  readonly id: string;
  readonly prompt: string;
  readonly answer: string;
  readonly outcome: Verdict | 'unseen';
  readonly given?: string;
}

/** What the player knew of a list. */
export interface Report {
  /** From 0 to 1, over the items that were met; `null` before any. */
  readonly grade: number | null;
  readonly seconds: number;
  readonly items: readonly ReportedItem[];
}

const POINTS = { right: 1, almost: 0.5, wrong: 0 };

export const pointsOf = (attempts: readonly Attempt[]): number =>
  attempts.reduce((sum, { outcome }) => sum + POINTS[outcome], 0);

export const gradeOf = (attempts: readonly Attempt[]): number | null =>
  attempts.length ? pointsOf(attempts) / attempts.length : null;

/** Only an item's first attempt counts. */
export const withAttempt = (attempts: readonly Attempt[], attempt: Attempt): readonly Attempt[] =>
  attempts.some(({ id }) => id === attempt.id) ? attempts : [...attempts, attempt];

export function makeReport(
  items: readonly CheckedItem[],
  attempts: readonly Attempt[],
  seconds: number,
): Report {
  const byId = new Map(attempts.map((attempt) => [attempt.id, attempt]));
  return {
    grade: gradeOf(attempts),
    seconds,
    items: items.map(({ id, prompt, answer = prompt }) => ({
      id,
      prompt: faceName(prompt),
      answer: faceName(answer),
      outcome: 'unseen',
      ...byId.get(id),
    })),
  };
}
