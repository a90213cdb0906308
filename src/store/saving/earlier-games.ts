import type { SaveSlot } from './save-slot.js';

const TOPIC = 'earlier';
const FORMAT = 1;
const MOST_GAMES = 8;
/** Half of what browsers allow a site, and room for the largest deck. */
const MAX_LENGTH = 2_500_000;

/** A slot's earlier games, made with other options or seeds than its latest, as records' texts. */
export class EarlierGames {
  constructor(private readonly slot: SaveSlot) {}

  /** The latest first. `undefined` if the list is damaged and must not be written over. */
  read(): string[] | undefined {
    const stored = this.slot.readNote(TOPIC);
    if (stored === null) return [];
    try {
      const { format, games } = JSON.parse(stored) as { format: unknown; games: unknown[] };
      if (format === FORMAT) return games.map((game) => JSON.stringify(game));
    } catch {
      // It is backed up below, as a newer format is.
    }
    const isKept = this.slot.backUp(stored, "The list of earlier games can't be read.", TOPIC);
    return isKept ? [] : undefined;
  }

  write(games: readonly string[]): boolean {
    const json = games.length ? `{"format":${FORMAT},"games":[${games.join()}]}` : null;
    return this.slot.writeNote(TOPIC, json);
  }
}

/** As many of the latest games as the list may hold, and always the first. */
export function withinBounds(games: readonly string[]): string[] {
  let length = 0;
  return games
    .slice(0, MOST_GAMES)
    .filter((game, index) => (length += game.length) <= MAX_LENGTH || index === 0);
}
