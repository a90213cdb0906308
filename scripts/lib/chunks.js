import { GAMES_OF_PAIRS, offersGames } from './catalog.js';
import { markersOf } from './on-demand-plugin.js';

const takesPairs = (game) => GAMES_OF_PAIRS.some(({ tag }) => tag === game);

/**
 * Rollup's `manualChunks` for the autoloader. Gzip does best on few, large files, so each game is
 * one file on top of one core; only what exactly two games share gets a file of its own, and what
 * the study games alone share.
 */
export function chunksFor(games) {
  // Rollup's own choice leaves the art of the games on offer out of the file that offers them.
  if (games.every(offersGames)) return undefined;
  return (id, { getModuleInfo }) => {
    const usersThrough = (importersOf) => {
      const importers = new Set([id]);
      for (const each of importers) importersOf(each).forEach((next) => importers.add(next));
      return games.filter((tag) =>
        [...importers].some((each) => each.replaceAll('\\', '/').endsWith(`/define/${tag}.ts`)),
      );
    };
    const importersOf = (each) => getModuleInfo(each)?.importers ?? [];
    if (usersThrough(importersOf).length === 0) return undefined;
    // What one game's file on demand needs must not be left in another game's own file.
    const users = usersThrough((each) => [...importersOf(each), ...markersOf(each)]);
    if (users.length > 2) return users.every(takesPairs) ? 'study' : 'core';
    return users.length === 2 ? users.map((tag) => tag.split('-')[1]).join('_') : users[0];
  };
}
