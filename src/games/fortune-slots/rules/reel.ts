import { atFace, facesOption, type Face } from '../../../content/rules/faces.js';
import { MAX_FACES } from '../../../engine/limits.js';
import { refuseContent } from '../../../content/rules/refusal.js';
import type { Random } from '../../../engine/random.js';
import { drawByChance } from '../../../promotions/rules/weighted-draw.js';

/** The different symbols that a reel can land on. All nine reels are alike. */
export interface Reel {
  readonly symbols: readonly Face[];
  readonly ids: readonly string[];
  /** Each symbol's chance of coming up. */
  readonly chances: readonly number[];
}

const DEFAULT_FACES: Face[] = [...'🍒🍋🔔⭐🍉🍇💎🍀🎰🍓🥝🍍'].map((id) => ({ id, text: id }));

const weightOf = (faces: readonly Face[]): number =>
  faces.reduce((sum, { weight = 1 }) => sum + weight, 0);

/** A symbol listed twice is one symbol that comes up twice as often. */
export function makeReel(ownFaces: readonly Face[] | null): Reel {
  const faces = ownFaces ?? DEFAULT_FACES;
  const total = weightOf(faces);
  const ids = [...new Set(faces.map(({ id }) => id))];
  const listings = ids.map((id) => faces.filter((face) => face.id === id));
  return {
    symbols: listings.map(([first]) => first as Face),
    ids,
    chances: listings.map((listed) => weightOf(listed) / total),
  };
}

export const drawSymbol = ({ ids, chances }: Reel, random: Random): string =>
  ids[drawByChance(chances, random)] as string;

export const symbolsOption = facesOption((faces) => {
  const count = makeReel(faces).symbols.length;
  if (count < 2 || count > MAX_FACES)
    refuseContent('symbolCount', { min: 2, max: MAX_FACES, count });
  faces.forEach((face, index) => {
    // A player who saw three of these in a line would be refused the prize.
    const twin = faces.find(({ text, image }) => text === face.text && image === face.image);
    if (twin?.id !== face.id) refuseContent('sameLook', atFace(face, index));
  });
});
