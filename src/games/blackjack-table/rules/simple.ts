import { dealHand, show, showdown } from './high-aces.js';
import type { RuleSet } from './table.js';

/** Two cards each, shown at once. The higher total wins. */
export const simple: RuleSet = {
  deal: (table, house) => showdown(table, dealHand(table, house)),
  show,
};
