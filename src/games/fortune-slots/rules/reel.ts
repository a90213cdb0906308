import { atFace, facesOption, type Face } from '../../../content/rules/faces.js';
import { MAX_FACES } from '../../../engine/limits.js';
import { refuseContent } from '../../../content/rules/refusal.js';
import type { Option } from '../../../engine/options.js';
import type { Random } from '../../../engine/random.js';
import { checkCode, drawByChance, inStock } from '../../../promotions/rules/prizes.js';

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
  const faces = inStock(ownFaces ?? DEFAULT_FACES);
  const total = weightOf(faces);
  const ids = [...new Set(faces.map(({ id }) => id))];
  const listings = ids.map((id) => faces.filter((face) => face.id === id));
  return {
    symbols: listings.map((listed) => (listed.find(({ code }) => code) ?? listed[0]) as Face),
    ids,
    chances: listings.map((listed) => weightOf(listed) / total),
  };
}

export const drawSymbol = ({ ids, chances }: Reel, random: Random): string =>
  ids[drawByChance(chances, random)] as string;

/** What a symbol has that other faces don't. */
export const SYMBOL_FIELDS = ['code'];

function check(faces: readonly Face[]): void {
  const count = makeReel(faces).symbols.length;
  if (count < 2 || count > MAX_FACES)
    refuseContent('symbolCount', { min: 2, max: MAX_FACES, count });
  faces.forEach((face, index) => {
    // A player who saw three of these in a line would be refused the prize.
    const twin = faces.find(({ text, image }) => text === face.text && image === face.image);
    if (twin?.id !== face.id) refuseContent('sameLook', atFace(face, index));
    const coded = faces.find(({ id, code }) => id === face.id && code);
    if (face.code && face.code !== coded?.code) refuseContent('sameName', atFace(face, index));
    checkCode(face, index);
  });
}

const faces = facesOption(check, SYMBOL_FIELDS);

export const symbolsOption: Option<readonly Face[] | null> = {
  ...faces,
  // Games that were stored before symbols had codes go on.
  same: (one, stored) =>
    [one, one?.map((face) => ({ ...face, code: undefined })) ?? null].some((each) =>
      faces.same?.(each, stored),
    ),
};
