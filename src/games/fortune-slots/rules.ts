import type { GameTypes, Rules } from '../../core/pure/rules.js';

export const slotsRules = { name: 'fortune-slots' } as Rules<GameTypes>;
