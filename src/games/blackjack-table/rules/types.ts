import type { Outcome } from '../../../engine/rules.js';
import type {
  BlackjackDealer,
  BlackjackHand,
  BlackjackMove,
  BlackjackOptions,
  BlackjackView,
} from './data.js';
import type { Table } from './table.js';

export type * from './data.js';

export interface BlackjackTypes {
  options: BlackjackOptions;
  game: Table;
  move: BlackjackMove;
  view: BlackjackView;
  result: {
    /** Under casino rules, whether the round as a whole won or lost chips. */
    readonly outcome: Outcome;
    readonly hands: readonly BlackjackHand[];
    readonly dealer: BlackjackDealer;
    readonly net?: number;
  };
  events: object;
}
