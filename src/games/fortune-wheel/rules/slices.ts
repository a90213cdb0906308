import { isObject } from '../../../engine/json.js';
import type { Option } from '../../../engine/options.js';
import { refuseContent } from '../../../content/rules/refusal.js';
import { COLOR, PRIZE_FIELDS } from '../../../content/rules/prize-fields.js';
import { checkCode, inStock } from '../../../promotions/rules/prizes.js';
import { atFace, facesOption, type Face } from '../../../content/rules/faces.js';

export type Slice = Face;

/** A slice as an author describes it. A string stands for `{text}`. */
export type SliceInput = string | Partial<Slice>;

const MAX_SLICES = 1000;

/** A fairground stall's prizes. Their names are texts, with these ids for keys. */
export const SAMPLE_SLICES: readonly Slice[] = Object.entries({
  iceCream: '🍦',
  balloon: '🎈',
  teddy: '🧸',
  popcorn: '🍿',
  ride: '🎠',
  lollipop: '🍭',
  crown: '👑',
  surprise: '🎁',
}).map(([id, text]) => ({ id, text }));

/** Each slice's share of the weight of all. */
export function chancesOf(slices: readonly Slice[]): number[] {
  const total = slices.reduce((sum, { weight = 1 }) => sum + weight, 0);
  return slices.map(({ weight = 1 }) => weight / total);
}

/** Each prize's chance, from 0 to 1. A prize that is on the wheel twice is listed once. */
export type WheelOdds = { readonly id: string; readonly chance: number }[];

export function oddsOf(slices: readonly Slice[]): WheelOdds {
  const chances = chancesOf(slices);
  const byId = new Map<string, number>();
  slices.forEach(({ id }, index) => byId.set(id, (byId.get(id) ?? 0) + Number(chances[index])));
  return [...byId].map(([id, chance]) => ({ id, chance }));
}

function check(slices: readonly Slice[]): void {
  // The last prize that hasn't sold out may have the wheel to itself.
  const count = inStock(slices).length && slices.length;
  if (count < 2 || count > MAX_SLICES)
    refuseContent('sliceCount', { min: 2, max: MAX_SLICES, count });
  const byId = new Map<string, Slice>();
  slices.forEach((slice, index) => {
    const { id, text, image, color, outcome = 'win' } = slice;
    const place = atFace(slice, index);
    if (!text && !image) refuseContent('needsName', place);
    if (!/^(win|loss)$/.test(outcome)) refuseContent('badOutcome', place);
    if (color && !COLOR.test(color)) refuseContent('badColor', place);
    checkCode(slice, index);
    // An id must say which prize was won, to the page and from a server.
    const twin = byId.get(id) ?? slice;
    if (twin.text !== text || (twin.outcome ?? 'win') !== outcome) refuseContent('sameName', place);
    byId.set(id, slice);
  });
}

const faces = facesOption(check, PRIZE_FIELDS);

const withOutcomeTidied = (input: unknown): unknown =>
  isObject(input) && typeof input.outcome === 'string'
    ? { ...input, outcome: input.outcome.toLowerCase() }
    : input;

const unpainted = (slices: readonly Slice[] | null): Slice[] | null =>
  slices?.map((slice) => ({ ...slice, color: undefined })) ?? null;

export const slicesOption: Option<readonly Slice[] | null> = {
  ...faces,
  parse: (input) => faces.parse(Array.isArray(input) ? input.map(withOutcomeTidied) : input),
  same: (one, other) => !!faces.same?.(unpainted(one), unpainted(other)),
};
