import type { Meaning } from './heading-words.js';
import { isNumeric, wordsOf } from './rows.js';
import type { Cell, ColumnRole, DeckKind, Medium, TableRow } from './rows.js';

export const PRIZE_TERMS = ['weight', 'code', 'outcome', 'color'] as const;
export const FURTHER_ROLES = ['accept', 'wrong', 'note'] as const;

/** Articles and marks of grammar, which stand beside a word and are no side of a pair. */
const GRAMMAR =
  /^\(?(der|die|das|el|l[aeo]s?|il|une?|de|het|en|ett?|[oamfnv]|adj|adv|noun|verb|adjective)\.?\)?$/i;

/** A column that has something in it under the heading. */
export interface Column extends Meaning {
  readonly index: number;
  /** Its heading, in lower case. */
  readonly title?: string;
  readonly cells: readonly Cell[];
  readonly firstRow: TableRow;
}

/** A column that was left out with no sign that it should be. A label repeats a few values. */
export interface ColumnDoubt {
  readonly code: 'unused-column' | 'label-column';
  readonly row: TableRow;
  readonly column: Column;
}

const isAmong = <Role extends string>(roles: readonly Role[], topic: unknown): topic is Role =>
  roles.includes(topic as Role);
const isNamePart = ({ topic }: Column): boolean => topic === 'forename' || topic === 'surname';

/** A column headed "Picture" may hold emoji, and those are text. */
function mediumOf({ topic, cells }: Column): Medium | undefined {
  const media = cells.map(({ text, link, image }) => (text ? link : image ? 'Image' : 'Audio'));
  return (['Image', 'Audio'] as const).find(
    (medium) =>
      media.every((each) => each === medium) ||
      (topic === medium.toLowerCase() && cells.some(({ link }) => link)),
  );
}

const countsOf = ({ cells }: Column): number[] =>
  cells.map((cell) => Number(/^(\d+)[.)]?$/.exec(wordsOf(cell))?.[1]));

const isConsecutive = (column: Column): boolean =>
  countsOf(column).every((count, place, [first = NaN]) => count === first + place);

function isLabel({ cells }: Column): boolean {
  const values = [...new Set(cells.map((cell) => wordsOf(cell) || cell))];
  const areShort = cells.every((cell) => wordsOf(cell).length < 4);
  return (
    values.length <= cells.length * (areShort ? 0.75 : 0.5) ||
    cells.every((cell) => GRAMMAR.test(wordsOf(cell)))
  );
}

/** One such heading isn't enough: "Country, Code" and "Fruit, Colour" are pairs. */
export function guessKind(columns: readonly Column[]): DeckKind {
  const terms = columns.filter(({ topic }) => isAmong(PRIZE_TERMS, topic)).length;
  const has = (topic: Meaning['topic']): boolean => columns.some((each) => each.topic === topic);
  if (terms > 1 || (terms > 0 && has('prize')) || (has('weight') && has('name'))) return 'prizes';
  if (columns.some(isNamePart) && !has('side')) return 'singles';
  const played = columns.filter((column) => !(column.topic === 'spare' && isConsecutive(column)));
  return played.length > 1 ? 'pairs' : 'singles';
}

/** Gives a role to each of the columns that is played, in `roles`, and doubts the others. */
export function castColumns(
  columns: readonly Column[],
  kind: DeckKind,
  roles: (ColumnRole | undefined)[],
  meanings: readonly Meaning[],
): ColumnDoubt[] {
  const sides = kind === 'pairs' ? 2 : 1;
  const isFree = ({ index }: Column): boolean => !roles[index];
  const cast = (column: Column | undefined, role: ColumnRole): void => {
    const isOpen = isAmong(FURTHER_ROLES, role) || !roles.includes(role);
    if (column && isOpen) roles[column.index] ??= role;
  };
  // "Word, Example" and "Right, Wrong" are pairs, as there is no other side to be had.
  const hasSpares = columns.length > sides;
  const headedRoles = hasSpares ? [...FURTHER_ROLES, ...(sides > 1 ? [] : PRIZE_TERMS)] : [];
  for (const column of columns) if (isAmong(headedRoles, column.topic)) cast(column, column.topic);

  const isNumbering = (column: Column): boolean => column === columns[0] && isConsecutive(column);
  const media = columns.filter((column) => isFree(column) && mediumOf(column));
  const words = columns.filter((column) => isFree(column) && !media.includes(column));
  // Under "Question", 1, 2 and 3 are a side, unless there are enough without them.
  const isSpare = (column: Column): boolean =>
    column.topic === 'side' && words.length <= sides
      ? false
      : hasSpares && (column.topic === 'spare' || isNumbering(column));
  const texts = words.filter((column) => !isSpare(column));
  const [first, second] = likeliest(texts, sides);
  const played = [first ?? [], second ?? [], media].flat();
  const topics = meanings.map(({ topic }) => topic);
  const back = second?.index ?? topics.lastIndexOf('side');
  const isBackAfterMedia =
    media.some(({ index }) => index === back - 1) || /image|audio/.test(topics[back - 1] ?? '');

  if (sides > 1 && topics.indexOf('side') < back && isBackAfterMedia) {
    // In "front, picture, back, audio" each side is followed by its own, even if a column is empty.
    for (const column of played) {
      const medium = mediumOf(column) ?? '';
      if (column.index < back) cast(column, `front${medium}`);
      cast(column, `back${medium}`);
    }
  } else if (sides > 1 && !second) {
    // With one column of words or none, a picture or a sound is a side of its own.
    const [one, other] = played;
    const isFirst = !other || Number(one?.index) < other.index;
    for (const column of played) {
      const side = (column === other) === isFirst ? 'back' : 'front';
      cast(column, `${side}${mediumOf(column) ?? ''}`);
    }
  } else {
    cast(first, 'front');
    cast(second, 'back');
    for (const column of media) {
      // "Spanish audio" goes with "Spanish".
      const namesBack = second?.title && column.title?.split(/\P{L}+/u).includes(second.title);
      if (!namesBack) cast(column, `front${mediumOf(column) as Medium}`);
      if (second) cast(column, `back${mediumOf(column) as Medium}`);
    }
    if (sides === 1 && texts.some(isNamePart)) {
      for (const { topic, index } of texts) if (topic?.endsWith('name')) roles[index] = 'front';
    }
  }

  // A run of numbers that starts elsewhere may be years.
  const isDebris = (column: Column): boolean =>
    column.topic === 'spare' || (isNumbering(column) && Number(countsOf(column)[0]) <= 1);
  return columns
    .filter((column) => isFree(column) && !isDebris(column))
    .map((column) => ({
      code: isLabel(column) || isNumbering(column) ? 'label-column' : 'unused-column',
      row: column.firstRow,
      column,
    }));
}

/** The columns most likely to be played, in their own order. */
function likeliest(texts: readonly Column[], count: number): Column[] {
  const fullest = Math.max(...texts.map(({ cells }) => cells.length));
  const rank = (column: Column): number => {
    if (2 * column.cells.length <= fullest) return 0;
    if (/side|prize|name/.test(column.topic ?? '')) return 4;
    // A wheel may well have one prize several times.
    if (count > 1 && isLabel(column)) return 1;
    return (count === 1 || column === texts[0]) && column.cells.every(isNumeric) ? 2 : 3;
  };
  return texts
    .map((column) => ({ column, rank: rank(column) }))
    .sort((one, other) => other.rank - one.rank)
    .slice(0, count)
    .map(({ column }) => column)
    .sort((one, other) => one.index - other.index);
}
