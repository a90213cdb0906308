import type { Deck, ReadOptions } from '../../import/types.js';
import type { ContentKind } from '../model/draft.js';
import type { DeckReader } from './deck-reader.js';

/** Reads a list as the kind that the game takes. With no game yet, one column may still be pairs. */
export async function readList(
  readDeck: DeckReader,
  input: string | File,
  kind: ContentKind | undefined,
  options: ReadOptions,
): Promise<Deck> {
  if (kind && kind !== 'pairs') return readDeck(input, { ...options, kind: 'prizes' });
  const deck = await readDeck(input, { ...options, kind });
  return !kind && deck.columns.length === 1 ? readDeck(input, { ...options, kind: 'pairs' }) : deck;
}
