import { describeFace, type Face } from '../../../core/pure/faces.js';
import { MAX_FACES } from '../../../core/pure/limits.js';
import { refuse } from '../../../core/pure/options.js';

export const MIN_PAIRS = 2;

/** The built-in deck. Its order is part of what a seed deals. */
export const PARROTS = ['pirate', 'chef', 'painter', 'rocker', 'dj', 'unicorn', 'samba'] as const;

export type Parrot = (typeof PARROTS)[number];

export interface Card {
  /** The id of the pair that the card came from. */
  readonly id: string;
  readonly face: Face;
  /** Cards of one kind match. */
  readonly kind: number;
}

export type Pair = readonly [Card, Card];

const PARROT_FACES = PARROTS.map((id) => ({ id, text: id }));

/** Pairs the faces that share a `pair`, and gives each other face a twin. Refuses a bad deck. */
export function makeDeck(faces: readonly Face[] | null): Pair[] {
  const groups = new Map<string | number, [Face, Face?]>();
  (faces ?? PARROT_FACES).forEach((face: Face, index) => {
    const key = face.pair ?? index;
    const group = groups.get(key);
    if (group?.[1]) {
      refuse(`${describeFace(face, index)} is the third in the pair "${key}", which takes two`);
    }
    groups.set(key, group ? [group[0], face] : [face]);
  });
  if (groups.size < MIN_PAIRS || groups.size > MAX_FACES) {
    refuse(`use ${MIN_PAIRS} to ${MAX_FACES} pairs, not ${groups.size}`);
  }

  // Cards that a player can't tell apart, by eye or by ear, are of one kind.
  const kinds = new Map<string, number>();
  const toCard = (id: string, face: Face): Card => {
    const look = JSON.stringify([face.text, face.image, face.audio]);
    const kind = kinds.get(look) ?? kinds.size;
    kinds.set(look, kind);
    return { id, face, kind };
  };
  return [...groups.values()].map(([first, second = first]) => [
    toCard(first.id, first),
    toCard(first.id, second),
  ]);
}

/**
 * The cards of some pairs, with the two of each pair made one kind. Pairs that share a look merge,
 * so every kind has an even number of cards and no match can leave a board that can't be finished.
 */
export function joinPairs(pairs: readonly Pair[]): Card[] {
  const mergedInto: number[] = [];
  const resolve = (kind: number): number => {
    const next = mergedInto[kind] ?? kind;
    return next === kind ? kind : resolve(next);
  };
  for (const [first, second] of pairs) mergedInto[resolve(second.kind)] = resolve(first.kind);
  return pairs.flat().map((card) => ({ ...card, kind: resolve(card.kind) }));
}
