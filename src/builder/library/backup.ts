// The whole library as one JSON file. It is stored data: later releases must read it.
import { isObject } from '../../engine/json.js';
import { SetupError } from '../../publish/setup-error.js';
import { isDraft, KEY } from '../model/draft.js';
import type { WholeGame } from './library.js';

const FORMAT = 1;
const MEDIA_FIELDS = ['image', 'audio'];

export class DamagedBackup extends Error {}

export const isBackup = (start: string): boolean =>
  /^\s*\{\s*"(fliperamaLibrary"|(games|media)"\s*:\s*\[)/.test(start);

/** Versions share their pictures and sounds, so each is written once, and given by its number. */
export function writeBackup(games: readonly WholeGame[], date: Date): File {
  const media = new Map<string, number>();
  const written = JSON.stringify(games, (field, value: unknown) => {
    if (!MEDIA_FIELDS.includes(field) || typeof value !== 'string') return value;
    return media.get(value) ?? media.set(value, media.size).size - 1;
  });
  const sources = JSON.stringify([...media.keys()]);
  return new File(
    [`{"fliperamaLibrary":${FORMAT},"games":${written},"media":${sources}}`],
    `fliperama-games-${date.toISOString().slice(0, 10)}.json`,
    { type: 'application/json' },
  );
}

export function readBackup(text: string): WholeGame[] {
  try {
    const { fliperamaLibrary: format, media } = JSON.parse(text);
    if (format > FORMAT) throw new SetupError('newer-format', { format });
    const { games } = JSON.parse(text, (field, value: number) => {
      if (!MEDIA_FIELDS.includes(field)) return value;
      if (typeof media[value] !== 'string')
        throw new RangeError('A picture or a sound is missing.');
      return media[value];
    }) as { games: WholeGame[] };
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
