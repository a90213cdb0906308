import { METAS } from '../../entries/catalog/metas.js';
import { GAMES } from '../../entries/catalog/names.js';
import { fitOf } from '../../games/meta.js';
import { contentKindOf, placeItems, type Draft } from './draft.js';

/** How a draft's list would do in a game. */
export interface Fit {
  readonly suits: boolean;
  /** The indexes of the rows that the game can't use. */
  readonly unusable: readonly number[];
  /** The fewest rows that it needs, if there are too few, or the most that it takes, if too many. */
  readonly min?: number;
  readonly max?: number;
}

/** The games that a set of games can offer for a list of pairs. */
export const WORD_GAMES = GAMES.filter(
  (game) => contentKindOf(game) === 'pairs' && !METAS[game]?.offersGames,
);

export function fitIn(game: string, draft: Draft): Fit {
  const content = METAS[game]?.content;
  if (!content) return { suits: false, unusable: [] };
  const placed = placeItems({ ...draft, game });
  const items = placed.map(({ item }) => item);
  const { suits, unusable } = fitOf(content, items, draft.lang);
  const { min, max } = content;
  const limit = items.length - unusable.length < min ? { min } : { max };
  const rows = unusable.flatMap((index) => placed[index]?.row ?? []);
  return { suits, unusable: rows, ...(!suits && limit) };
}
