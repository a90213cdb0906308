import { isIntegerIn, isObject, sameJson } from './json.js';
import { MAX_MOVES, MAX_RECORD_LENGTH, MAX_TEXT_LENGTH } from './limits.js';
import { Match, matchOptions, type MatchOptions } from './match.js';
import { attributeName, conflictOf, readOptions, type OptionTable } from './options.js';
import type { GameRecord, GameTypes, Rules } from './rules.js';

export type { GameRecord };

/** What `parseRecord` needs of a game's rules. */
type Versioned = Pick<Rules<GameTypes>, 'name' | 'version' | 'migrate'>;

/** A daily seed carries its date on top of what the author wrote. */
const MAX_SEED_LENGTH = MAX_TEXT_LENGTH + 'YYYY-MM-DD '.length;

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
  const options = Object.entries(match.options).filter(([name, value]) => {
    const option = table[name];
    if (value === null) return false;
    // Only a default can be in conflict here: it has no effect beside the other options.
    return !option || value !== option.fallback || !conflictOf(option, match.options);
  });
  return {
    format: match.rules.version ?? 1,
    game: match.rules.name,
    seed: match.seed,
    options: Object.fromEntries(options) as Partial<MatchOptions<Types>>,
    moves: match.moves,
  };
}

/**
 * Checks the size, format and shape of a record or its JSON text, and gives a copy of it, migrated
 * to the present version of whichever of the `games` it is of.
 */
export function parseRecord(input: unknown, games: readonly Versioned[] = []): GameRecord {
  checkMoveCount(input);
  const record = parseJson(input);
  checkMoveCount(record);
  const rules = games.find(({ name }) => isObject(record) && name === record.game);
  const version = rules?.version ?? 1;
  if (isObject(record) && typeof record.format === 'number' && record.format > version) {
    throw new RecordError('format', `has the newer format ${record.format}: update Fliperama`);
  }
  if (!isRecord(record)) {
    throw new RecordError('damaged', 'is damaged: it needs format, game, seed, options and moves');
  }
  if (record.seed.length > MAX_SEED_LENGTH) {
    throw new RecordError('limit', `has a seed of over ${MAX_TEXT_LENGTH} characters`);
  }
  return rules ? migrate(record, rules) : record;
}

function migrate(record: GameRecord, rules: Versioned): GameRecord {
  const { format } = record;
  if (format === (rules.version ?? 1)) return record;
  if (!rules.migrate) throw new RecordError('format', `has format ${format}, which is too old`);
  let next;
  try {
    next = rules.migrate(record);
  } catch {
    throw new RecordError('damaged', `is damaged: it can't be read as format ${format}`);
  }
  return migrate({ ...record, ...next, format: format + 1 }, rules);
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
  const options = strictOptions(rules, record.options);
  if (expected.options) {
    const wanted = strictOptions(rules, expected.options, 'options');
    for (const name of Object.keys(options) as (keyof typeof options & string)[]) {
      if (sameJson(options[name], wanted[name])) continue;
      throw new RecordError('options', `was made with another value of ${attributeName(name)}`);
    }
  }
  const match = new Match(rules, record.seed, options);
  return playOn(match, record.moves);
}

/** Makes a record's moves in a match. Throws a `RecordError` unless all of them are legal. */
export function playOn<Types extends GameTypes>(
  match: Match<Types>,
  moves: GameRecord['moves'],
): Match<Types> {
  for (const move of moves) {
    if (isObject(move) && typeof move.type === 'string' && match.play(move)) continue;
    throw new RecordError(
      'move',
      `is damaged: the rules don't allow move ${match.moves.length + 1}`,
    );
  }
  return match;
}

/** All of a match's options, from those that a record has. Throws if any is unknown or refused. */
export function strictOptions<Types extends GameTypes>(
  rules: Rules<Types>,
  input: object,
  fault: RecordFault = 'damaged',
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
  isIntegerIn(value.format, 1, Infinity) &&
  typeof value.game === 'string' &&
  typeof value.seed === 'string' &&
  isObject(value.options) &&
  Array.isArray(value.moves);
