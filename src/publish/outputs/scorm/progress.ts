// A game in progress as `cmi.suspend_data`. The package has the options and the deck, so only the
// seed and the moves are kept: each different move once, and then a character for each that was made.
import { strFromU8, strToU8, unzlibSync, zlibSync } from 'fflate';
import { Random } from '../../../engine/random.js';
import type { GameRecord, Move } from '../../../engine/rules.js';
import { fromBase64Url, toBase64Url } from '../../base64url.js';
import { replayBoards, summarizeBoards } from './boards.js';

const MAX_PROGRESS_LENGTH = 4096;

/** Tells the progress of this game from that of one which the package has since replaced. */
function mark({ format, game, options }: GameRecord): number {
  // Marks that courses have stored were made without `draw` at its default.
  const marked = Object.entries(options).filter((each) => each.join() !== 'draw,random');
  return Random.fromSeed(JSON.stringify([format, game, Object.fromEntries(marked)])).below(2 ** 32);
}

function pack(record: GameRecord, moves: readonly Move[]): string | undefined {
  const codes = new Map<string, number>();
  const made = moves.map((move) => {
    const json = JSON.stringify(move);
    if (!codes.has(json)) codes.set(json, codes.size);
    return String.fromCharCode(codes.get(json) as number);
  });
  const head = `[${mark(record)},${JSON.stringify(record.seed)},[${[...codes.keys()].join()}]]`;
  const text = toBase64Url(zlibSync(strToU8(`${head}\n${made.join('')}`), { level: 9 }));
  return text.length <= MAX_PROGRESS_LENGTH ? text : undefined;
}

/** `undefined` if it doesn't fit. */
export const packProgress = (record: GameRecord): string | undefined =>
  pack(record, record.moves) ?? pack(record, summarizeBoards(record));

/**
 * The record of a game in progress, or `undefined` if there is none of this game.
 * @param fresh The record of the game as the package begins it.
 */
export function unpackProgress(progress: string, fresh: GameRecord): GameRecord | undefined {
  try {
    const text = strFromU8(unzlibSync(fromBase64Url(progress)));
    const end = text.indexOf('\n');
    const [itsMark, seed, different] = JSON.parse(text.slice(0, end)) as [number, string, Move[]];
    if (itsMark !== mark(fresh)) return undefined;
    const moves = Array.from(text.slice(end + 1), (code) => different[code.charCodeAt(0)] as Move);
    return replayBoards({ ...fresh, seed, moves });
  } catch {
    return undefined;
  }
}
