import { withoutBlanks } from '../../engine/json.js';
import { MAX_DECK_PAIRS } from '../../engine/limits.js';
import { MAX_DECK_LENGTH } from '../../content/rules/faces.js';
import { toItems } from '../../content/rules/items.js';
import { findLayout, type Known, type Layout } from '../../content/table/layout.js';
import {
  filledCells,
  isNumeric,
  rowWords,
  wordsOf,
  type TableRow,
} from '../../content/table/rows.js';
import { describeCell, isFilled, toTableRow, type Grid } from '../grid.js';
import { atRow, DeckError, doubt, type Doubt } from '../problems.js';
import type { DeckColumn, Deck, DeckFace, ReadOptions, SkippedRow } from '../types.js';
import { faceReader } from './faces.js';
import { pairLines } from './pair-lines.js';
import { guessRole } from './prizes.js';
import { findQuiz, withQuestionFirst } from './quiz.js';
import { percentDoubts } from './weights.js';

/** Has the interpreter of tables read a grid, and words what it and the rows leave in doubt. */
export function toDeck(read: Grid, options: ReadOptions): Deck {
  const grid = pairLines(read, options);
  const filled = grid.rows.filter(({ cells }) => cells.some(isFilled));
  if (filled.every(({ skip }) => skip === 'setting')) throw new DeckError('empty', {});
  const width = Math.max(...filled.map(({ cells }) => cells.findLastIndex(isFilled) + 1));
  const rows = filled.filter(({ skip }) => !skip).map(toTableRow);
  const doubts = [...grid.doubts];
  const found = withGuesses(findLayout(rows, whatIsKnown(grid, rows, width, options)), doubts);
  const layout = options.columns ? found : withQuestionFirst(found);
  const { heading, body, roles, meanings, kind } = layout;

  const wantsPairs = options.kind
    ? options.kind === 'pairs'
    : meanings.filter(({ topic }) => topic === 'side').length > 1;
  const allowsTwins = grid.allowsTwins ?? false;
  if (wantsPairs && kind === 'singles' && !options.columns && !allowsTwins && body.length > 0) {
    doubts.push(doubt('one-column', {}));
  }

  const reasons = new Map(filled.map(({ index, skip }) => [index, skip ?? ('heading' as const)]));
  for (const { index } of layout.titles) reasons.set(index, 'title');
  const facesOf = faceReader(layout, options, allowsTwins, doubts);
  const played = body.flatMap((row) => {
    const isBlankForm = holdsOnlyItsNumber(row, layout);
    const faces = isBlankForm ? [] : facesOf(row);
    if (faces.length > 0) reasons.delete(row.index);
    else reasons.set(row.index, isBlankForm ? 'setting' : 'faulty');
    return faces.length > 0 ? [faces] : [];
  });
  const faces = played.flat().map((face) => withoutBlanks({ ...face, further: undefined }));
  const weights = [heading, ...body].flatMap((row) => row?.cells[roles.indexOf('weight')] ?? []);
  const columns = Array.from({ length: width }, (_, index): DeckColumn => {
    const { lang } = meanings[index] ?? {};
    const role = roles[index] ?? 'ignored';
    return { role, heading: wordsOf(heading?.cells[index]), ...(lang && { lang }) };
  });
  const [top] = [...layout.titles].sort((one, other) => one.index - other.index);
  const isAbove = top && top.index < (body[0]?.index ?? Infinity);
  const title = grid.title || (isAbove && wordsOf(filledCells(top)[0]));
  return {
    faces,
    items: toItems(played.flat()),
    doubts: [...doubts, ...percentDoubts(weights, faces), ...sizeDoubts(played.length, faces)],
    kind,
    ...(title ? { title } : {}),
    ...grid.source,
    rows: grid.rows.map(({ cells }) => columns.map((_, index) => describeCell(cells[index]))),
    headingRow: heading ? heading.index + 1 : null,
    columns,
    skipped: [...reasons].map(([index, reason]): SkippedRow => ({ row: index + 1, reason })),
  };
}

/** The author's word goes before the format's, and that before what a quiz's sheet looks like. */
function whatIsKnown(
  grid: Grid,
  rows: readonly TableRow[],
  width: number,
  options: ReadOptions,
): Known {
  const mayBeQuiz = grid.known?.headingRow === undefined && (options.kind ?? 'pairs') === 'pairs';
  const quiz = mayBeQuiz ? findQuiz(rows) : undefined;
  const known = { ...grid.known, ...quiz };
  const all = options.columns ?? quiz?.roles;
  return {
    kind: options.kind,
    headingRow: options.headingRow === undefined ? known.headingRow : options.headingRow,
    roles: all ? Array.from({ length: width }, (_, index) => all[index] ?? 'ignored') : known.roles,
  };
}

/** A file's author can be asked, so a column with no heading is given a role by what it holds. */
function withGuesses(layout: Layout, doubts: Doubt[]): Layout {
  const roles = [...layout.roles];
  for (const each of layout.doubts) {
    const { row } = each;
    if (!('column' in each)) {
      doubts.push(doubt(each.code, atRow(row.index, rowWords(row))));
      continue;
    }
    const { index } = each.column;
    const place = { ...atRow(row.index, wordsOf(row.cells[index])), column: index + 1 };
    const mayGuess =
      layout.kind !== 'pairs' && !layout.heading?.cells[index] && index > roles.indexOf('front');
    const role = mayGuess && guessRole(each.column, { ...layout, roles });
    if (role && (role === 'front' || (layout.kind === 'prizes' && !roles.includes(role)))) {
      roles[index] = role;
      doubts.push(doubt('guessed-column', { ...place, role }));
    } else doubts.push(doubt(layout.kind === 'pairs' ? each.code : 'unused-column', place));
  }
  return { ...layout, roles };
}

/** Templates and forms have their rows numbered, and their defaults filled in, ahead. */
const holdsOnlyItsNumber = ({ cells }: TableRow, { roles }: Layout): boolean =>
  cells.every(
    (cell, column) => !cell || ((roles[column] ?? 'ignored') === 'ignored' && isNumeric(cell)),
  );

function sizeDoubts(count: number, faces: readonly DeckFace[]): Doubt[] {
  if (count === 0) return [doubt('no-faces', {})];
  if (count > MAX_DECK_PAIRS) return [doubt('too-many', { count, limit: MAX_DECK_PAIRS })];
  const length = faces.reduce(
    (sum, { image = '', audio = '' }) => sum + image.length + audio.length,
    0,
  );
  return length > MAX_DECK_LENGTH ? [doubt('too-heavy', { megabytes: MAX_DECK_LENGTH / 1e6 })] : [];
}
