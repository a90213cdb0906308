// The whole library as one JSON file. It is stored data: later releases must read it.
import { isObject } from '../../engine/json.js';
import { SetupError } from '../../publish/setup-error.js';
import { isDraft, KEY } from '../model/draft.js';
import { swapMedia } from '../model/swap-media.js';
import type { WholeGame } from './library.js';

const FORMAT = 1;

export class DamagedBackup extends Error {}

export const isBackup = (start: string): boolean =>
  /^\s*\{\s*"(fliperamaLibrary"|(games|media)"\s*:\s*\[)/.test(start);

/** Versions share their pictures and sounds, so each is written once, and given by its number. */
export function writeBackup(games: readonly WholeGame[], date: Date): File {
  const media = new Map<string, number>();
  const numbered = swapMedia(
    games,
    (source) => media.get(source) ?? media.set(source, media.size).size - 1,
  );
  return new File(
    [JSON.stringify({ fliperamaLibrary: FORMAT, games: numbered, media: [...media.keys()] })],
    `fliperama-games-${date.toISOString().slice(0, 10)}.json`,
    { type: 'application/json' },
  );
}

export function readBackup(text: string): WholeGame[] {
  try {
    const { fliperamaLibrary: format, games: numbered, media } = JSON.parse(text);
    if (format > FORMAT) throw new SetupError('newer-format', { format });
    const games = swapMedia<WholeGame[]>(numbered, (number) => {
      if (typeof media[number] === 'string') return media[number];
      throw new RangeError('A picture or a sound is missing.');
    });
    if (format === FORMAT && games.every(isWholeGame)) return games;
  } catch (error) {
    if (error instanceof SetupError) throw error;
  }
  throw new DamagedBackup();
}

const isWholeGame = ({ key, versions, results = {} }: WholeGame): boolean =>
  KEY.test(key) &&
  Object.values(results).every((text) => typeof text === 'string') &&
  versions.length > 0 &&
  versions.every(
    (version) =>
      isObject(version) &&
      KEY.test(version.name) &&
      new Date(version.time).getTime() === version.time &&
      isDraft(version.draft),
  );
