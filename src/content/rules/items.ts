import type { Face, FaceInput } from './faces.js';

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
  readonly prompt: Partial<Face>;
  readonly answer?: Partial<Face>;
  readonly wrong?: readonly Partial<Face>[];
}

export const asFace = (input: FaceInput): Partial<Face> =>
  typeof input === 'object' ? input : { text: input };

/** Makes an item of the faces that share a `pair`, and one of each other face. */
export function toItems(faces: readonly Partial<Face>[]): Item[] {
  const items = new Map<string | number, Item>();
  faces.forEach(({ id, pair, ...face }, index) => {
    const first = items.get(pair ?? index);
    const name = id ?? pair;
    const item = first ? { ...first, answer: face } : { ...(name && { id: name }), prompt: face };
    items.set(pair ?? index, item);
  });
  return [...items.values()];
}

/** The list as the `faces` property takes it. An item with an answer needs an id. */
export const toFaces = (items: readonly Item[]): Partial<Face>[] =>
  items.flatMap(({ id, prompt, answer }) =>
    answer
      ? [prompt, answer].map((face) => ({ ...face, pair: id }))
      : [{ ...(id && { id }), ...prompt }],
  );
