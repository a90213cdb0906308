import { keepsHalf } from '../../content/rules/edits.js';
import type { Face } from '../../content/rules/faces.js';
import type { Item } from '../../content/rules/items.js';
import { withoutBlanks } from '../../engine/json.js';
import { fingerprint } from '../../publish/game-setup.js';

/** A line of the table, which may be unfinished. */
export interface Row extends Item {
  readonly id: string;
  /** Takes the place of the prompt's weight, and may be no number yet. */
  readonly typedWeight?: string;
}

export interface Content {
  readonly rows: readonly Row[];
  /** The language of each side of the pairs, or the empty text. */
  readonly languages: readonly string[];
}

export const SIDES = ['prompt', 'answer'] as const;
export type Side = (typeof SIDES)[number];

export const isWritten = (text: string | undefined): text is string => Boolean(text?.trim());

export const showsSomething = ({ text, image, audio }: Partial<Face> = {}): boolean =>
  isWritten(text) || Boolean(image || audio);

const facesOf = ({ prompt, answer = {}, wrong = [] }: Item): Partial<Face>[] => [
  prompt,
  answer,
  ...wrong,
];

export const textsOf = (row: Row): string[] =>
  [
    ...facesOf(row).flatMap(({ text, alt, code }) => [text, alt, code]),
    ...(row.accept ?? []),
    row.note,
    row.typedWeight,
  ].filter(isWritten);

/** A row's words, pictures and sounds. */
export const contentsOf = (row: Row): string[] => [
  ...textsOf(row),
  ...facesOf(row).flatMap(({ image, audio }) => [image ?? [], audio ?? []].flat()),
];

/** The same for rows that have the same in them. */
export const signatureOf = (row: Row): string => contentsOf(row).join('\n');

/** A prize with a code and no name isn't blank: it is unfinished, and the game will say so. */
export const isFilled = (row: Row): boolean =>
  showsSomething(row.prompt) || contentsOf(row).length > 0;

export const filledRows = (rows: readonly Row[]): Row[] => rows.filter(isFilled);

/** What a face is called. A game takes this for the id of an item that has none. */
export const nameOf = ({ text, alt, image, audio }: Partial<Face> = {}): string =>
  text?.trim() || alt?.trim() || image || audio || '';

/** Links carry an id for each row, and ids in a run take little room there. */
const ID_LETTERS = 4;
/** Each sitting counts from a place of its own, so that a new row doesn't inherit a removed one's id. */
let lastId = Math.floor(Math.random() * 36 ** ID_LETTERS * 0.9);

/** Adds the id that is wanted to those that are taken, or else a new one, and gives it. */
function takeId(taken: Set<string>, wanted?: string): string {
  let id = wanted;
  while (!id || taken.has(id)) id = (++lastId).toString(36);
  taken.add(id);
  return id;
}

/** A sample row's id comes from its words, so that it can be told for as long as it keeps them. */
export const sampleId = ({ prompt }: Item): string =>
  fingerprint(prompt.text ?? '').slice(0, ID_LETTERS);

const idsOf = (rows: readonly Row[]): Set<string> => new Set(rows.map(({ id }) => id));

const withFaces = (
  row: Row,
  change: (face: Partial<Face>, side: number) => Partial<Face>,
): Row => ({
  ...row,
  prompt: withoutBlanks(change(row.prompt, 0)),
  ...(row.answer && { answer: withoutBlanks(change(row.answer, 1)) }),
});

/** Gives each item an id of its own, and moves a language that a side shares to its column. */
export function toContent(items: readonly Item[]): Content {
  const languages = SIDES.map((side) => {
    const used = new Set(items.flatMap((item) => (item[side] ? [item[side].lang] : [])));
    return used.size === 1 ? ([...used][0] ?? '') : '';
  });
  const taken = new Set<string>();
  const rows = items.map((item) =>
    withFaces({ ...item, id: takeId(taken, item.id) }, (face, side) =>
      languages[side] ? { ...face, lang: undefined } : face,
    ),
  );
  return { rows, languages };
}

const pairName = ({ prompt, answer }: Item): string => `${nameOf(prompt)}\n${nameOf(answer)}`;

/** Each row takes the id of the earlier one that it repeats or, by one side, corrects. */
export function withIdsFrom(earlier: readonly Row[], rows: readonly Row[]): Row[] {
  const ids = new Map<Row, string>();
  const unused = new Set(earlier);
  for (const name of [pairName, ...SIDES.map((side) => (row: Row) => nameOf(row[side]))]) {
    const byName = new Map([...unused].reverse().map((row) => [name(row), row]));
    for (const row of rows) {
      const match = name(row) && !ids.has(row) && byName.get(name(row));
      if (match && unused.delete(match)) ids.set(row, match.id);
    }
  }
  const taken = idsOf(earlier);
  return rows.map((row) => ({ ...row, id: ids.get(row) ?? takeId(taken) }));
}

export const isSameList = (one: readonly Row[], other: readonly Row[]): boolean =>
  keepsHalf(filledRows(one), filledRows(other), ({ id }) => id);

/** Adds rows, turned round if their languages are the other way round, less pairs that are there. */
export function addRows(list: Content, more: Content): Content {
  const [first, second] = more.languages;
  const isTurned =
    first !== second &&
    ((!!first && first === list.languages[1]) || (!!second && second === list.languages[0]));
  const marked = (face: Partial<Face>, side: number): Partial<Face> => ({
    lang: more.languages[side],
    ...face,
  });
  const unmarked = (face: Partial<Face>, side: number): Partial<Face> =>
    face.lang === list.languages[side] ? { ...face, lang: undefined } : face;
  // Other answers and wrong options would be in the wrong language for a row that was turned.
  const turned = (row: Row): Row =>
    isTurned && row.answer && !row.accept?.length && !row.wrong?.length
      ? { ...row, prompt: row.answer, answer: row.prompt }
      : row;
  const rows = filledRows(list.rows);
  const there = new Set(rows.map(signatureOf));
  const taken = idsOf(rows);
  const added = filledRows(more.rows)
    .map((row) => turned(withFaces(row, marked)))
    .filter((row) => !row.answer || !there.has(signatureOf(row)))
    .map((row) => withFaces({ ...row, id: takeId(taken, row.id) }, unmarked));
  return { rows: [...rows, ...added], languages: list.languages };
}

/** Changes a row, which may be a new one at the end. */
export function withRow(rows: readonly Row[], index: number, change: Partial<Row>): Row[] {
  const row = rows[index] ?? { id: takeId(idsOf(rows)), prompt: {} };
  return [...rows.slice(0, index), withoutBlanks({ ...row, ...change }), ...rows.slice(index + 1)];
}

export function withFace(
  rows: readonly Row[],
  index: number,
  side: Side,
  change: Partial<Face>,
): Row[] {
  const face = rows[index]?.[side] ?? {};
  const isRenamed = 'text' in change;
  const stale = {
    // Markup spells out the old text, and would be shown in place of the new.
    ...(isRenamed && { markup: undefined }),
    // What was true of "Not today" isn't true of the prize that is typed over it.
    ...((isRenamed ? LOSING_WORDS.test(face.text ?? '') : change.code) && { outcome: undefined }),
  };
  return withRow(rows, index, { [side]: withoutBlanks({ ...face, ...stale, ...change }) });
}

const WEIGHT = /^\d*[.,]?\d+$/;
/** `1.000` is one here and a thousand there. */
const AMBIGUOUS_WEIGHT = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** A weight as people type it: `2`, `0,5` or `10%`. Anything else is `NaN`, which a game refuses. */
export function weightOf({ prompt, typedWeight }: Row): number | undefined {
  if (!isWritten(typedWeight)) return prompt.weight;
  const digits = typedWeight.replace(/%\s*$/, '').trim();
  const isClear = WEIGHT.test(digits) && !AMBIGUOUS_WEIGHT.test(digits);
  return isClear ? Number(digits.replace(',', '.')) : NaN;
}

const NO_CODE = /^([-–—]*|n\/a|none|no code|nenhum|sem (cupom|código))$/i;
const LOSING_WORDS =
  /\b(sorry|no (prize|luck|win)|not (today|this time)|(try|spin) again|next time|unlucky|nothing|não foi|hoje não|(tente|gire) (de novo|outra vez|novamente)|sem (prêmio|sorte)|que pena|quase|nada)\b/i;

/** A row's coupon. What people write for "none" is none. */
export const codeOf = ({ prompt: { code = '' } }: Row): string | undefined =>
  NO_CODE.test(code.trim()) ? undefined : code;

/** Unless the author has said, a row loses if its words say so and it alone has no coupon. */
export const isLoss = (row: Row, listHasCodes: boolean): boolean =>
  row.prompt.outcome
    ? row.prompt.outcome === 'loss'
    : listHasCodes && !codeOf(row) && LOSING_WORDS.test(row.prompt.text ?? '');
