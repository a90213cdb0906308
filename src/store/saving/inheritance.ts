import type { Match } from '../../engine/match.js';
import type { GameTypes } from '../../engine/rules.js';
import type { SaveSlot } from './save-slot.js';

interface Heir<Types extends GameTypes> {
  readonly slot: SaveSlot;
  readonly hasGame: boolean;
  openForeign(record: string): Match<Types> | undefined;
  save(match: Match<Types>): boolean;
}

/** Empty once the game is taken, so that no second page takes it, nor a game saved since. */
const UNCLAIMED = 'unclaimed';
/** The notes that the first release kept. */
const NOTES = ['name', 'spin'];

/**
 * The first release gave one slot to pages and elements that now have one each. What it left there
 * goes to the first of them that can open it. Gives that game, if it is this slot's to take up.
 */
export function inherit<Types extends GameTypes>(
  saved: Heir<Types>,
  former: SaveSlot,
): Match<Types> | undefined {
  const note = former.readNote(UNCLAIMED);
  const left = note ?? former.readLatest();
  const match = left ? saved.openForeign(left) : undefined;
  if (former.name === saved.slot.name) {
    if (match || note === null) former.writeNote(UNCLAIMED, match ? '' : (left ?? ''));
    return undefined;
  }
  if (!match || saved.hasGame) return undefined;
  if (saved.save(match)) {
    former.writeNote(UNCLAIMED, '');
    for (const topic of NOTES) {
      if (saved.slot.writeNote(topic, former.readNote(topic))) former.writeNote(topic, null);
    }
  }
  return match;
}
