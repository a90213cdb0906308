import type { GameTypes, Rules } from '../../core/pure/rules.js';

export const memoryRules = { name: 'parrot-memory' } as Rules<GameTypes>;
