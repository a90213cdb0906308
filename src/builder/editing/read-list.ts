import type { Deck, ReadOptions } from '../../import/types.js';
import type { ContentKind } from '../model/draft.js';
import type { DeckReader } from './deck-reader.js';

/** Reads a list as the kind that the game takes. A memory game takes pairs, or single cards. */
export async function readList(
  readDeck: DeckReader,
  input: string | File,
  kind: ContentKind | undefined,
  options: ReadOptions,
): Promise<Deck> {
  if (kind && kind !== 'pairs') {
    const asPrizes = { ...options, kind: 'prizes' } as const;
    const deck = await readDeck(input, asPrizes);
    return isLineOfNames(deck)
      ? readDeck(input, { ...asPrizes, separator: '', rowSeparator: deck.separator })
      : deck;
  }
  const deck = await readDeck(input, options);
  return kind && deck.kind === 'prizes' ? readDeck(input, { ...options, kind }) : deck;
}

/** "Ana, Ben, Chloe" is three names, as no game can be made of one. */
const isLineOfNames = ({ rows, columns, separator }: Deck): boolean =>
  Boolean(separator) &&
  rows.filter((cells) => cells.some(Boolean)).length === 1 &&
  columns.every(({ role }) => role === 'front' || role === 'ignored');

/** The words above a list's heading, which name it. */
export function titleAbove({ rows, skipped }: Deck): string | undefined {
  const title = skipped.find(({ reason }) => reason === 'title');
  return title && rows[title.row - 1]?.find(Boolean);
}
