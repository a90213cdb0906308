import type { OptionTable } from '../../engine/options.js';
import type { Params } from '../../language/messages.js';
import type { PlacedFace } from './draft.js';

/** The games' refusals of content, by the text that puts each in an author's words. */
const REFUSALS = {
  pairCount: /^use (?<min>\d+) to (?<max>\d+) pairs/,
  prizeCount: /^use (?<min>\d+) to (?<max>\d+) slices/,
  symbolCount: /^use (?<min>\d+) to (?<max>\d+) different symbols/,
  tooManyRows: /^use at most \d+ pairs or symbols/,
  tooHeavy: /^the faces take over (?<max>\d+) MB/,
  badWeight: /^the weight of /,
  badColor: /^the color of /,
  longCode: /^the code of .* has over (?<max>\d+) characters$/s,
  longText: /has over (?<max>\d+) characters$/,
  needsName: /needs a text(, an image or a sound| or an image)$/,
  sameName: /(but is another prize|so give it the same id)$/,
};

export interface ContentProblem {
  readonly key: keyof typeof REFUSALS | 'refused';
  readonly params: Params;
  /** The index of the row at fault, unless it is the list as a whole. */
  readonly row?: number;
}

/** Gives the faces as the game holds them, or else why it wouldn't take them. */
export function checkContent(
  table: OptionTable,
  placed: readonly PlacedFace[],
): { faces: unknown; problem?: ContentProblem } {
  try {
    return { faces: table.faces?.parse(placed.map(({ face }) => face)) };
  } catch (error) {
    return { faces: null, problem: explain((error as Error).message, placed) };
  }
}

function explain(refusal: string, placed: readonly PlacedFace[]): ContentProblem {
  const row = placed[Number(/\bface (\d+)/.exec(refusal)?.[1]) - 1]?.row;
  for (const [key, pattern] of Object.entries(REFUSALS)) {
    const found = pattern.exec(refusal);
    if (!found) continue;
    const numbers = Object.entries(found.groups ?? {}).map(([name, text]) => [name, Number(text)]);
    return { key: key as keyof typeof REFUSALS, params: Object.fromEntries(numbers), row };
  }
  return { key: 'refused', params: { fix: refusal }, row };
}
