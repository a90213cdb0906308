import { isObject, sameJson } from './json.js';
import { MAX_MOVES, MAX_RECORD_LENGTH, MAX_TEXT_LENGTH } from './limits.js';
import { Match, matchOptions, type MatchOptions } from './match.js';
import { attributeName, readOptions, type OptionTable } from './options.js';
import type { GameTypes, Rules } from './rules.js';

/** Raise this, and migrate older records, whenever a seed or a move comes to mean something new. */
export const FORMAT = 1;

/** A daily seed carries its date on top of what the author wrote. */
const MAX_SEED_LENGTH = MAX_TEXT_LENGTH + 'YYYY-MM-DD '.length;

/** A whole game as JSON. */
export interface GameRecord<Types extends GameTypes = GameTypes> {
  format: typeof FORMAT;
  game: string;
  seed: string;
  options: Partial<MatchOptions<Types>>;
  moves: Types['move'][];
}

/** What a record must have been made with. Options left out of `options` must be the defaults. */
export interface Expected {
  readonly seed?: string | null;
  readonly options?: object;
}

export type RecordFault = 'damaged' | 'format' | 'game' | 'seed' | 'options' | 'move' | 'limit';

export class RecordError extends Error {
  override readonly name = 'RecordError';

  constructor(
    override readonly cause: RecordFault,
    message: string,
  ) {
    super(`The record ${message}.`);
  }
}

/** The match's record. It shares its moves with the match: copy it before handing it out. */
export function toRecord<Types extends GameTypes>(match: Match<Types>): GameRecord<Types> {
  const table: OptionTable = match.rules.options;
  // Options that are absent, or have no effect beside the others, are left out.
  const options = Object.entries(match.options).filter(
    ([name, value]) => value !== null && !table[name]?.conflict?.(match.options),
  );
  return {
    format: FORMAT,
    game: match.rules.name,
    seed: match.seed,
    options: Object.fromEntries(options) as Partial<MatchOptions<Types>>,
    moves: match.moves,
  };
}

/** Checks the size, format and shape of a record or its JSON text, and gives a copy of it. */
export function parseRecord(input: unknown): GameRecord {
  checkMoveCount(input);
  const record = parseJson(input);
  checkMoveCount(record);
  if (isObject(record) && typeof record.format === 'number' && record.format > FORMAT) {
    throw new RecordError('format', `has the newer format ${record.format}: update Fliperama`);
  }
  if (!isRecord(record)) {
    throw new RecordError('damaged', 'is damaged: it needs format, game, seed, options and moves');
  }
  if (record.seed.length > MAX_SEED_LENGTH) {
    throw new RecordError('limit', `has a seed of over ${MAX_TEXT_LENGTH} characters`);
  }
  return record;
}

/** Plays a parsed record through the rules. Throws a `RecordError` unless all of it is legal. */
export function openRecord<Types extends GameTypes>(
  rules: Rules<Types>,
  record: GameRecord,
  expected: Expected = {},
): Match<Types> {
  if (record.game !== rules.name) {
    throw new RecordError('game', `is of another game, not ${rules.name}`);
  }
  if (expected.seed != null && record.seed !== String(expected.seed)) {
    throw new RecordError('seed', `was made with another seed than "${expected.seed}"`);
  }
  const options = strictOptions(rules, record.options, 'damaged');
  if (expected.options) {
    const wanted = strictOptions(rules, expected.options, 'options');
    for (const name of Object.keys(options) as (keyof typeof options & string)[]) {
      if (sameJson(options[name], wanted[name])) continue;
      throw new RecordError('options', `was made with another value of ${attributeName(name)}`);
    }
  }
  const match = new Match(rules, record.seed, options);
  record.moves.forEach((move, index) => {
    if (isObject(move) && typeof move.type === 'string' && match.play(move)) return;
    throw new RecordError('move', `is damaged: the rules don't allow move ${index + 1}`);
  });
  return match;
}

function strictOptions<Types extends GameTypes>(
  rules: Rules<Types>,
  input: object,
  fault: RecordFault,
): MatchOptions<Types> {
  const table = matchOptions(rules);
  const given = Object.entries(input).filter(([name, value]) => {
    if (!Object.hasOwn(table, name)) throw new RecordError(fault, `can't use the option ${name}`);
    // A default is always in order, even where setting it by hand would have no effect.
    return value !== table[name as keyof typeof table].fallback;
  });
  const { values, problems } = readOptions(table, Object.fromEntries(given));
  if (problems[0])
    throw new RecordError(fault, `can't be read, as ${problems[0].message.slice(0, -1)}`);
  return values;
}

function checkMoveCount(record: unknown): void {
  if (isObject(record) && Array.isArray(record.moves) && record.moves.length > MAX_MOVES) {
    throw new RecordError('limit', `has over ${MAX_MOVES} moves`);
  }
}

function parseJson(input: unknown): unknown {
  try {
    const json = typeof input === 'string' ? input : JSON.stringify(input);
    if (json.length <= MAX_RECORD_LENGTH) return JSON.parse(json);
  } catch {
    throw new RecordError('damaged', 'is damaged: it is not JSON');
  }
  throw new RecordError('limit', 'is over 4 MB');
}

const isRecord = (value: unknown): value is GameRecord =>
  isObject(value) &&
  value.format === FORMAT &&
  typeof value.game === 'string' &&
  typeof value.seed === 'string' &&
  isObject(value.options) &&
  Array.isArray(value.moves);
