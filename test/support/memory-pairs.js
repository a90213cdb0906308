import { openRecord } from '../../src/engine/record.ts';
import { memoryRules } from '../../src/games/parrot-memory/rules.ts';

/** The indexes of each pair on a memory board, from the game's record. */
export function pairsIn(record) {
  const ids = openRecord(memoryRules, record).game.cards.map(({ id }) => id);
  return [...new Set(ids)].map((id) => [ids.indexOf(id), ids.lastIndexOf(id)]);
}
