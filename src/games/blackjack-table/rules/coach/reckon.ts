import type { Decision } from '../table.js';
import type { BlackjackAdvice, BlackjackOptions } from '../types.js';
import { reckonWithShoe } from './finite-shoe.js';
import { reckonWithInfiniteDeck } from './infinite-deck.js';
import type { Question, Reckoning } from './question.js';

/** Values this near to each other are a tie. It is far above the rounding error of a sum. */
export const TIE = 1e-12;

/** The classic rules draw with replacement, whatever `decks` holds. */
export const decksAt = ({ rules, decks }: BlackjackOptions): number | 'infinite' =>
  rules === 'casino' ? decks : 'infinite';

export function reckon(question: Question, options: BlackjackOptions): Reckoning {
  const decks = decksAt(options);
  return decks === 'infinite'
    ? reckonWithInfiniteDeck(question, options)
    : reckonWithShoe(question, decks, options);
}

/** Each decision's worth, and the best of them. Of two that tie, the earlier leads. */
export function rank<Each extends Decision>(
  decisions: readonly Each[],
  worthOf: (decision: Each) => number,
): BlackjackAdvice & { best: Each } {
  const entries = decisions.map((decision) => [decision, worthOf(decision)] as const);
  const [best] = entries.reduce((leader, entry) => (entry[1] > leader[1] + TIE ? entry : leader));
  return { best, values: Object.fromEntries(entries) as BlackjackAdvice['values'] };
}

export const tiesWithBest = ({ best, values }: BlackjackAdvice, decision: Decision): boolean =>
  (values[decision] ?? -Infinity) >= (values[best] ?? 0) - TIE;
