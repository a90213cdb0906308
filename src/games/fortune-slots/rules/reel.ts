import { describeFace, facesOption, type Face } from '../../../core/pure/faces.js';
import { MAX_FACES } from '../../../core/pure/limits.js';
import { refuse } from '../../../core/pure/options.js';
import type { Random } from '../../../core/pure/random.js';

/** The different symbols that a reel can land on. All nine reels are alike. */
export interface Reel {
  readonly symbols: readonly (Face & { readonly weight: number })[];
  readonly totalWeight: number;
}

const DEFAULT_FACES: Face[] = [...'🍒🍋🔔⭐🍉🍇💎🍀🎰🍓🥝🍍'].map((id) => ({ id, text: id }));

/** A symbol listed twice is one symbol that comes up twice as often. */
export function makeReel(faces: readonly Face[] | null): Reel {
  const symbols = new Map<string, Reel['symbols'][number]>();
  let totalWeight = 0;
  for (const face of faces ?? DEFAULT_FACES) {
    const { id, weight = 1 } = face;
    const known = symbols.get(id);
    symbols.set(id, { ...(known ?? face), weight: weight + (known?.weight ?? 0) });
    totalWeight += weight;
  }
  return { symbols: [...symbols.values()], totalWeight };
}

export function drawSymbol({ symbols, totalWeight }: Reel, random: Random): string {
  let rest = random.fraction() * totalWeight;
  let drawn = '';
  for (const { id, weight } of symbols) {
    drawn = id;
    rest -= weight;
    if (rest < 0) break;
  }
  return drawn;
}

export const symbolsOption = facesOption((faces) => {
  const count = makeReel(faces).symbols.length;
  if (count < 2 || count > MAX_FACES) refuse(`use 2 to ${MAX_FACES} different symbols`);
  faces.forEach((face, index) => {
    // A player who saw three of these in a line would be refused the prize.
    const twin = faces.find(({ text, image }) => text === face.text && image === face.image);
    if (twin?.id !== face.id) {
      refuse(`${describeFace(face, index)} looks like an earlier one, so give it the same id`);
    }
  });
});
