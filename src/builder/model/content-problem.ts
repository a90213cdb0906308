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

/** Asks the game whether it would take these faces, and finds the row of one that it wouldn't. */
export function findContentProblem(
  table: OptionTable,
  placed: readonly PlacedFace[],
): ContentProblem | undefined {
  try {
    table.faces?.parse(placed.map(({ face }) => face));
    return undefined;
  } catch (error) {
    const { message } = error as Error;
    const row = placed[Number(/\bface (\d+)/.exec(message)?.[1]) - 1]?.row;
    for (const [key, pattern] of Object.entries(REFUSALS)) {
      const found = pattern.exec(message);
      if (!found) continue;
      const numbers = Object.entries(found.groups ?? {}).map(([name, text]) => [name, +text]);
      return { key: key as keyof typeof REFUSALS, params: Object.fromEntries(numbers), row };
    }
    return { key: 'refused', params: { fix: message }, row };
  }
}
