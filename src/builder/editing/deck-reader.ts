import type { readDeck } from '../../import/read-deck.js';

export type DeckReader = typeof readDeck;

const page = globalThis as { FliperamaImport?: { readDeck: DeckReader } };

/**
 * The importer, fetched when it is first needed. It is a classic script, as a page that was opened
 * from `file://` can't load a module.
 */
export async function loadDeckReader(): Promise<DeckReader | undefined> {
  if (!page.FliperamaImport) {
    const script = Object.assign(document.createElement('script'), { src: 'builder/import.js' });
    await new Promise((settle) => {
      script.onload = script.onerror = settle;
      document.head.append(script);
    });
  }
  return page.FliperamaImport?.readDeck;
}
