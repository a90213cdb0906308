import type { GameTypes, Rules } from '../../core/pure/rules.js';

export const blackjackRules = { name: 'blackjack-table' } as Rules<GameTypes>;
