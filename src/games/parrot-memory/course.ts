import type { Face } from '../../content/rules/faces.js';
import type { MatchOptions } from '../../engine/match.js';
import type { Course } from '../../engine/course.js';
import { replayBoards, summarizeBoards } from './course/boards.js';
import type { MemoryTypes } from './rules.js';
import { makeDeck } from './rules/deck.js';
import { mostCards } from './rules/table.js';

const MOST_PAIRS_A_BOARD = 8;
const MAX_NAME_LENGTH = 40;

type Options = MatchOptions<MemoryTypes>;

/** The faces with ids made from their words, as the first packages had them, whatever the rows' are. */
function namedByWords(faces: readonly Face[]): Face[] {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  makeDeck(faces).forEach(([{ face }, { face: other }], row) => {
    if (!face.pair) return;
    const words = face.text ?? other.text ?? face.alt ?? `${row + 1}`;
    const short = [...words].slice(0, MAX_NAME_LENGTH).join('').trim();
    let name = short;
    for (let copy = 2; taken.has(name); copy++) name = `${short} (${copy})`;
    taken.add(name);
    names.set(face.pair, name);
  });
  return faces.map((face) => {
    const pair = face.pair && names.get(face.pair);
    const id = pair ?? face.text ?? face.alt ?? face.image ?? face.audio ?? face.id;
    return { ...face, id, pair };
  });
}

export const course: Course<Options> = {
  /** One pass through the list, on boards of one size, unless the author has set how much to deal. */
  settings({ faces, cards, rounds }) {
    if (cards && rounds) return { draw: 'cycle' };
    const pairs = makeDeck(faces).length;
    const evenShare = Math.ceil(pairs / Math.ceil(pairs / MOST_PAIRS_A_BOARD));
    const size = cards === 'all' ? mostCards(pairs) : (cards ?? 2 * evenShare);
    const boards = Math.ceil((2 * pairs) / size);
    return { draw: 'cycle', cards: size, rounds: Math.max(rounds ?? 0, boards) };
  },
  identities(recorded) {
    const { faces, draw } = recorded as Partial<Options>;
    // The first packages left out the default.
    const options = { ...recorded, draw: draw === 'random' ? undefined : draw };
    return [{ ...options, faces: faces ? namedByWords(faces) : undefined }, options];
  },
  shorten: summarizeBoards,
  expand: replayBoards,
};
