import { GAMES_OF_PAIRS, offersGames } from './catalog.js';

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
    const importers = new Set([id]);
    for (const each of importers)
      getModuleInfo(each).importers.forEach((next) => importers.add(next));
    const users = games.filter((tag) =>
      [...importers].some((each) => each.replaceAll('\\', '/').endsWith(`/define/${tag}.ts`)),
    );
    if (users.length > 2) return users.every(takesPairs) ? 'study' : 'core';
    return users.length === 2 ? users.map((tag) => tag.split('-')[1]).join('-') : users[0];
  };
}
