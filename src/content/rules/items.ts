import { isObject, withoutBlanks } from '../../engine/json.js';
import { MAX_DECK_PAIRS, MAX_FACES } from '../../engine/limits.js';
import { refuse, type Option } from '../../engine/options.js';
import {
  MAX_DECK_LENGTH,
  parseFace,
  refuseTooHeavy,
  refuseTooMany,
  type FaceInput,
  type Side,
} from './faces.js';

/** A row of a list, as an author gives it. A prize or a name has a prompt alone. */
export interface ItemInput {
  /** Keeps the item's history through edits. Without it, the prompt's words are the id. */
  readonly id?: string;
  readonly prompt: FaceInput;
  readonly answer?: FaceInput;
  /** Other right answers. */
  readonly accept?: readonly string[];
  /** The author's own wrong options. */
  readonly wrong?: readonly FaceInput[];
  /** Shown after answering. */
  readonly note?: string;
}

/** The same with its faces spelt out, which is how a list travels from an import to a game. */
export interface Item extends ItemInput {
  readonly prompt: Side;
  readonly answer?: Side;
  readonly wrong?: readonly Side[];
}

export const asFace = (input: FaceInput): Side =>
  typeof input === 'object' ? input : { text: input };

/** A face that may also carry what else its row of a table says. */
export interface RowFace extends Side {
  readonly further?: Pick<Item, 'accept' | 'wrong' | 'note'>;
}

/** Makes an item of the faces that share a `pair`, and one of each other face. */
export function toItems(faces: readonly RowFace[]): Item[] {
  const items = new Map<string | number, Item>();
  faces.forEach(({ id, pair, further, ...face }, index) => {
    const first = items.get(pair ?? index);
    const name = id ?? pair;
    const item = first ? { ...first, answer: face } : { ...(name && { id: name }), prompt: face };
    items.set(pair ?? index, { ...item, ...further });
  });
  return [...items.values()];
}

/** The list as the `faces` property takes it. An item with an answer needs an id. */
export const toFaces = (items: readonly Item[]): Side[] =>
  items.flatMap(({ id, prompt, answer }) =>
    answer
      ? [prompt, answer].map((face) => ({ ...face, pair: id }))
      : [{ ...(id && { id }), ...prompt }],
  );

export const hasItems = (input: unknown): boolean =>
  Array.isArray(input) && input.some((each) => isObject(each) && 'prompt' in each);

/** Lists `items` among the properties of a game that holds `faces`, or the other way round. */
export const otherShapeOption: Option<null> = {
  kind: 'list',
  attribute: false,
  fallback: null,
  parse: () => null,
};

/** An item that has been checked. No other in its list has its id. */
export interface CheckedItem extends Item {
  readonly id: string;
}

/** Checks a list of items, or refuses it. Its own results parse unchanged. */
export function parseItems(input: unknown): CheckedItem[] {
  // Children that can't be read arrive as their refusal.
  if (input instanceof RangeError) throw input;
  if (!Array.isArray(input)) refuse('use a list of objects with a prompt and an answer');
  if (input.length > MAX_DECK_PAIRS) refuseTooMany();
  const ids = new Set<string>();
  const items = Array.from(input, (each: unknown, index) => {
    const { id, ...item } = parseItem(isObject(each) ? each : { prompt: each }, index);
    const name = id ?? item.prompt.text ?? item.prompt.alt ?? `#${index + 1}`;
    let unique = name;
    for (let copy = 2; ids.has(unique); copy++) unique = `${name} (${copy})`;
    ids.add(unique);
    return { id: unique, ...item };
  });
  if (JSON.stringify(items).length > MAX_DECK_LENGTH) refuseTooHeavy();
  return items;
}

const isGiven = (value: unknown): boolean => value != null && `${value}`.trim() !== '';

function parseItem(fields: Readonly<Record<string, unknown>>, index: number): Item {
  // An id or a pair would tell a player which faces belong together.
  const parseSide = (input: unknown): Side =>
    withoutBlanks({ ...parseFace(input, index), id: undefined, pair: undefined });
  const parseText = (input: unknown): string | undefined =>
    isGiven(input) ? parseSide({ text: input }).text : undefined;
  const listOf = (input: unknown): unknown[] => [input].flat().filter(isGiven);
  const [accept, wrong] = [listOf(fields.accept), listOf(fields.wrong)];
  if (accept.length + wrong.length > MAX_FACES) {
    refuse(`give item ${index + 1} at most ${MAX_FACES} other answers`);
  }
  return withoutBlanks({
    id: parseText(fields.id),
    prompt: parseSide(fields.prompt),
    answer: isGiven(fields.answer) ? parseSide(fields.answer) : undefined,
    accept: accept.length ? (accept.map(parseText) as string[]) : undefined,
    wrong: wrong.length ? wrong.map(parseSide) : undefined,
    note: parseText(fields.note),
  });
}
