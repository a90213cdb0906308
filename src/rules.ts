import { BUILT_IN } from './entries/catalog/built-in.js';
import { copyJson } from './engine/json.js';
import {
  openRecord,
  parseRecord,
  RecordError,
  type Expected,
  type GameRecord,
} from './engine/record.js';
import type { GameTypes, Rules, State } from './engine/rules.js';

export { Match } from './engine/match.js';
export {
  oneOf,
  readOptions,
  refuse,
  text,
  toggle,
  wholeNumber,
  type Option,
} from './engine/options.js';
export { Random } from './engine/random.js';
export { RecordError, type Expected, type GameRecord, type RecordFault } from './engine/record.js';
export { readResults, type ReadResult } from './engine/results/read-results.js';
export type { Face, FaceInput } from './content/rules/faces.js';
export type { ItemInput as Item } from './content/rules/items.js';
export { checkAnswer } from './study/rules/check-answer.js';
export { layOutCrossword, type CrosswordLayout } from './study/rules/puzzles/crossword-layout.js';
export {
  layOutWordSearch,
  type WordSearchLayout,
} from './study/rules/puzzles/word-search-layout.js';
export type { Report } from './study/rules/report.js';
export type * from './engine/rules.js';
export * from './entries/catalog/rules.js';

/**
 * Plays a record, or its JSON text, and gives the state that it reaches. Throws a `RecordError`,
 * whose `cause` names the fault, on a bad record or one not made with what is `expected`.
 *
 * @param rules - The rules of a game of your own. Fliperama's are found by the record's `game`.
 */
export function replay<Types extends GameTypes = GameTypes>(
  record: GameRecord<Types> | string,
  expected?: Expected,
  rules?: Rules<Types>,
): State<Types> {
  const parsed = parseRecord(record, rules ? [rules] : BUILT_IN);
  const found =
    rules ??
    (BUILT_IN.find(({ name }) => name === parsed.game) as unknown as Rules<Types> | undefined);
  if (!found) throw new RecordError('game', `is of an unknown game, "${parsed.game.slice(0, 40)}"`);
  return copyJson(openRecord(found, parsed, expected ?? {}).state);
}
