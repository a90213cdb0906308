import { casinoRules } from './rules/casino.js';
import { makeBlackjackRules } from './rules/make-rules.js';

export type { Card as BlackjackCard } from './rules/cards.js';
export { houseEdge, type HouseEdgeOptions } from './rules/coach/house-edge.js';
export type * from './rules/types.js';

/** Blackjack with every rule set: those of `rules/classic.ts` and of `rules/casino.ts`. */
export const blackjackRules = /* @__PURE__ */ makeBlackjackRules(casinoRules);
