// A game in progress as `cmi.suspend_data`. The package has the options and the list, so only the
// seed and the moves are kept: each different move once, and then a character for each that was made.
import { strFromU8, strToU8, unzlibSync, zlibSync } from 'fflate';
import { withLastClock, type Course } from '../../../engine/course.js';
import { isObject } from '../../../engine/json.js';
import { Random } from '../../../engine/random.js';
import type { GameRecord, Move } from '../../../engine/rules.js';
import { fromBase64Url, toBase64Url } from '../../base64url.js';

/** SCORM 1.2 allows 4,096 characters, and `Lms` may add one. */
const MAX_PROGRESS_LENGTH = 4095;
/** The bit of zlib's second byte that says so. */
const HAS_DICTIONARY = 0x20;

const identitiesOf = ({ options }: GameRecord, course: Course): readonly object[] =>
  course.identities?.(options) ?? [options];

/** Tells the progress of this game from that of one which the package has since replaced. */
const mark = ({ format, game }: GameRecord, identity: unknown): number =>
  Random.fromSeed(JSON.stringify([format, game, identity])).below(2 ** 32);

/** The texts among some options, but for pictures and sounds. */
function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return value.startsWith('data:') ? [] : [value];
  return isObject(value) || Array.isArray(value) ? Object.values(value).flatMap(textsIn) : [];
}

/** With the list's own words to point to, a typed answer takes about three bytes in any script. */
const dictionaryOf = (identity: unknown): Uint8Array =>
  strToU8([...new Set(textsIn(identity))].join('"'));

/** `undefined` if it doesn't fit. */
export function packProgress(record: GameRecord, course: Course): string | undefined {
  const [identity] = identitiesOf(record, course);
  function pack(moves: readonly Move[]): string | undefined {
    const codes = new Map<string, number>();
    const made = moves.map((move) => {
      const json = JSON.stringify(move);
      if (!codes.has(json)) codes.set(json, codes.size);
      return String.fromCharCode(codes.get(json) as number);
    });
    const head = `[${mark(record, identity)},${JSON.stringify(record.seed)},[${[...codes.keys()].join()}]]`;
    const options = { level: 9, dictionary: dictionaryOf(identity) } as const;
    const text = toBase64Url(zlibSync(strToU8(`${head}\n${made.join('')}`), options));
    return text.length <= MAX_PROGRESS_LENGTH ? text : undefined;
  }
  return pack(record.moves) ?? pack((course.shorten ?? withLastClock)(record));
}

/**
 * The record of a game in progress, or `undefined` if there is none of this game.
 * @param fresh The record of the game as the package begins it.
 */
export function unpackProgress(
  progress: string,
  fresh: GameRecord,
  course: Course,
): GameRecord | undefined {
  try {
    const identities = identitiesOf(fresh, course);
    const bytes = fromBase64Url(progress);
    const dictionary = (bytes[1] ?? 0) & HAS_DICTIONARY ? dictionaryOf(identities[0]) : undefined;
    const text = strFromU8(unzlibSync(bytes, { dictionary }));
    const end = text.indexOf('\n');
    const [itsMark, seed, different] = JSON.parse(text.slice(0, end)) as [number, string, Move[]];
    if (!identities.some((each) => mark(fresh, each) === itsMark)) return undefined;
    const moves = Array.from(text.slice(end + 1), (code) => different[code.charCodeAt(0)] as Move);
    const record = { ...fresh, seed, moves };
    return course.expand?.(record) ?? record;
  } catch {
    return undefined;
  }
}
