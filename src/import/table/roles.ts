import { isFilled, wordsOf, type Cell, type Row } from '../grid.js';
import { atRow, doubt, type Doubt } from '../problems.js';
import type { ColumnRole, DeckKind } from '../types.js';
import type { Meaning } from './heading-words.js';
import { isAbsolute, isAudioFile, isImageFile, outcomeOf } from './values.js';
import { isNumeric } from './weights.js';

const PRIZE_TERMS = ['weight', 'code', 'outcome', 'color'] as const;
type PrizeTerm = (typeof PRIZE_TERMS)[number];

/** A column that has something in it, under the heading. */
export interface Survey extends Meaning {
  readonly index: number;
  readonly isHeaded: boolean;
  readonly cells: readonly Cell[];
  readonly firstRow: Row;
}

export interface Casting {
  readonly roles: ReadonlyMap<number, ColumnRole>;
  readonly doubts: readonly Doubt[];
}

export function surveyColumns(
  rows: readonly Row[],
  width: number,
  heading: Row | undefined,
  meanings: readonly Meaning[],
): Survey[] {
  return Array.from({ length: width }, (_, index) => index).flatMap((index) => {
    const firstRow = rows.find(({ cells }) => isFilled(cells[index]));
    const cells = rows.map((row) => row.cells[index]).filter(isFilled);
    const isHeaded = isFilled(heading?.cells[index]);
    return firstRow ? [{ ...meanings[index], index, isHeaded, cells, firstRow }] : [];
  });
}

const holds = ({ cells }: Survey, test: (text: string) => boolean): boolean =>
  cells.every(({ text }) => test(text));

/** A column headed "Picture" may hold emoji, and those are text. */
function mediumOf(column: Survey): 'Image' | 'Audio' | undefined {
  const isLinked = (topic: string, isFile: (text: string) => boolean): boolean =>
    column.topic === topic
      ? column.cells.some(({ text }) => isFile(text) || isAbsolute(text))
      : holds(column, isFile);
  if (isLinked('image', isImageFile)) return 'Image';
  return isLinked('audio', isAudioFile) ? 'Audio' : undefined;
}

const countsOf = ({ cells }: Survey): number[] =>
  cells.map(({ text }) => Number(/^(\d+)[.)]?$/.exec(text)?.[1]));

const isConsecutive = (column: Survey): boolean =>
  countsOf(column).every((count, place, [first = NaN]) => count === first + place);

/** Rows may have been deleted since they were numbered. */
const isNumbering = (column: Survey): boolean =>
  isConsecutive(column) ||
  countsOf(column).every((count, place, all) =>
    place ? count > Number(all[place - 1]) : count <= 1,
  );

const isTerm = (topic: Meaning['topic']): topic is PrizeTerm =>
  PRIZE_TERMS.some((term) => term === topic);

/** One such heading isn't enough: "Country, Code" and "Fruit, Colour" are pairs. */
export function guessKind(columns: readonly Survey[]): DeckKind {
  const terms = columns.filter(({ topic }) => isTerm(topic)).length;
  const has = (topic: Meaning['topic']): boolean => columns.some((each) => each.topic === topic);
  if (terms > 1 || (terms > 0 && has('prize')) || (has('weight') && has('name'))) return 'prizes';
  const played = columns.filter((column) => !(column.topic === 'spare' && isNumbering(column)));
  return played.length > 1 ? 'pairs' : 'singles';
}

/** Gives each column its role, and doubts any that is left out with no sign that it should be. */
export function castColumns(columns: readonly Survey[], kind: DeckKind): Casting {
  const roles = new Map<number, ColumnRole>();
  const doubts: Doubt[] = [];
  const cast = (column: Survey | undefined, role: ColumnRole): boolean => {
    const isFree = column && !roles.has(column.index) && ![...roles.values()].includes(role);
    if (isFree) roles.set(column.index, role);
    return Boolean(isFree);
  };
  const place = ({ index, firstRow }: Survey): ReturnType<typeof atRow> & { column: number } => ({
    ...atRow(firstRow.index, wordsOf(firstRow.cells[index])),
    column: index + 1,
  });

  if (kind !== 'pairs') {
    for (const column of columns)
      if (isTerm(column.topic) && columns.length > 1) cast(column, column.topic);
  }
  const media = columns.filter(mediumOf);
  const texts = columns.filter((column) => !roles.has(column.index) && !media.includes(column));
  const isNumbered = (column: Survey): boolean => column === columns[0] && isNumbering(column);
  const isSpare = (column: Survey): boolean => column.topic === 'spare' || isNumbered(column);
  const sides = kind === 'pairs' ? 2 : 1;
  const wanted = Math.max(texts.filter((column) => !isSpare(column)).length, sides - media.length);
  const [first, second] = likeliest(texts, Math.min(sides, wanted), isSpare, kind);

  if (kind === 'pairs' && !second) castAgainstMedia(first, media, cast);
  else {
    cast(first, 'front');
    cast(second, 'back');
    for (const column of media) {
      const medium = mediumOf(column) ?? 'Image';
      if (!cast(column, `front${medium}`) && second) cast(column, `back${medium}`);
    }
  }

  for (const column of columns) {
    if (roles.has(column.index) || column.topic === 'spare') continue;
    // A run that starts elsewhere may be years.
    if (isNumbered(column) && isConsecutive(column) && Number(countsOf(column)[0]) <= 1) continue;
    const role = kind === 'prizes' && !column.isHeaded && !isNumbered(column) && termOf(column);
    doubts.push(
      role && cast(column, role)
        ? doubt('guessed-column', { ...place(column), role })
        : doubt('unused-column', place(column)),
    );
  }
  return { roles, doubts };
}

/** The columns most likely to be played, in their own order. */
function likeliest(
  texts: readonly Survey[],
  count: number,
  isSpare: (column: Survey) => boolean,
  kind: DeckKind,
): Survey[] {
  const fullest = Math.max(...texts.map(({ cells }) => cells.length));
  const rank = (column: Survey): number => {
    if (isSpare(column)) return 0;
    if (2 * column.cells.length <= fullest) return 1;
    if (kind !== 'pairs' && !column.topic && holds(column, (text) => /^[\d.,]+$/.test(text)))
      return 2;
    return column.topic === 'side' || column.topic === 'prize' || column.topic === 'name' ? 4 : 3;
  };
  return [...texts]
    .sort((one, other) => rank(other) - rank(one))
    .slice(0, count)
    .sort((one, other) => one.index - other.index);
}

/** With one column of words or none, a picture or a sound is a side of its own. */
function castAgainstMedia(
  words: Survey | undefined,
  media: readonly Survey[],
  cast: (column: Survey | undefined, role: ColumnRole) => boolean,
): void {
  const pictures = media.filter((column) => mediumOf(column) === 'Image');
  const sounds = media.filter((column) => !pictures.includes(column));
  const [one, other, ...rest] = [...(words ? [words] : []), ...pictures, ...sounds];
  if (!one) return;
  const isFirst = !other || one.index < other.index;
  const [own, opposite] = isFirst ? (['front', 'back'] as const) : (['back', 'front'] as const);
  cast(one, `${own}${mediumOf(one) ?? ''}`);
  if (other) cast(other, `${opposite}${mediumOf(other) ?? ''}`);
  for (const column of rest) cast(column, `${own}${mediumOf(column) ?? ''}`);
}

/** What a prize's column with no heading seems to hold. */
function termOf(column: Survey): PrizeTerm | undefined {
  if (column.cells.every(isNumeric)) return 'weight';
  if (holds(column, (text) => outcomeOf(text) !== undefined)) return 'outcome';
  if (holds(column, (text) => /^#[\da-f]{3,8}$/i.test(text))) return 'color';
  return holds(column, (text) => /^[A-Z\d_-]+$/.test(text)) ? 'code' : undefined;
}
