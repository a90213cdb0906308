import { atFace, type Face } from '../../../content/rules/faces.js';
import { MAX_DECK_PAIRS, MIN_PAIRS } from '../../../engine/limits.js';
import { refuseContent } from '../../../content/rules/refusal.js';

/** The built-in deck. Its order is part of what a seed deals. */
const PARROTS = ['pirate', 'chef', 'painter', 'rocker', 'dj', 'unicorn', 'samba'] as const;

export type Parrot = (typeof PARROTS)[number];

export interface DeckCard {
  /** The id of the pair that the card came from. */
  readonly id: string;
  readonly face: Face;
  /** The same for cards that a player can't tell apart, by eye or by ear. */
  readonly look: number;
}

export type Pair = readonly [DeckCard, DeckCard];

const PARROT_FACES = PARROTS.map((id) => ({ id, text: id }));

/** One list of faces is checked, counted and dealt from, and may be long. */
const decks = new WeakMap<readonly Face[], readonly Pair[]>();

/** Pairs the faces that share a `pair`, and gives each other face a twin. Refuses a bad deck. */
export function makeDeck(ownFaces: readonly Face[] | null): readonly Pair[] {
  const faces = ownFaces ?? PARROT_FACES;
  const deck = decks.get(faces) ?? pairFaces(faces);
  decks.set(faces, deck);
  return deck;
}

function pairFaces(faces: readonly Face[]): Pair[] {
  const groups = new Map<string | number, [Face, Face?]>();
  faces.forEach((face, index) => {
    const key = face.pair ?? index;
    const group = groups.get(key);
    if (group?.[1]) refuseContent('thirdInPair', { ...atFace(face, index), pair: key });
    groups.set(key, group ? [group[0], face] : [face]);
  });
  if (groups.size < MIN_PAIRS || groups.size > MAX_DECK_PAIRS) {
    refuseContent('pairCount', { min: MIN_PAIRS, max: MAX_DECK_PAIRS, count: groups.size });
  }

  const looks = new Map<string, number>();
  const toCard = (id: string, face: Face): DeckCard => {
    const key = JSON.stringify([face.text?.normalize(), face.image, face.audio, face.markup]);
    const look = looks.get(key) ?? looks.size;
    looks.set(key, look);
    return { id, face, look };
  };
  return [...groups.values()].map(([first, second = first]) => [
    toCard(first.id, first),
    toCard(first.id, second),
  ]);
}

/** Whether a pair is two different cards, and not a card and its twin. */
export const isUnlike = ([first, second]: Pair): boolean => first.face !== second.face;

/** Whether one of the pairs is made of cards that look like these two. */
export const arePartners = (pairs: readonly Pair[], a: DeckCard, b: DeckCard): boolean =>
  pairs.some((pair) => isMadeOf(pair, a, b));

const isMadeOf = ([x, y]: Pair, a: DeckCard, b: DeckCard): boolean =>
  (x.look === a.look && y.look === b.look) || (x.look === b.look && y.look === a.look);

/**
 * The pairs left to find once two cards are taken, or `undefined` if they don't match. Two equal
 * cards always match; if they came from two pairs, their partners become a pair, so that the board
 * can still be finished.
 */
export function takePair(pairs: readonly Pair[], a: DeckCard, b: DeckCard): Pair[] | undefined {
  const own = pairs.find((pair) => isMadeOf(pair, a, b));
  if (own) return pairs.filter((pair) => pair !== own);
  if (a.look !== b.look) return undefined;

  const broken = pairs.filter((pair) => pair.some(({ look }) => look === a.look)).slice(0, 2);
  const partners = broken.flat().filter(({ look }) => look !== a.look) as [DeckCard, DeckCard];
  return [...pairs.filter((pair) => !broken.includes(pair)), partners];
}
