import { MAX_DECK_PAIRS } from '../../engine/limits.js';
import { MAX_DECK_LENGTH } from '../../content/rules/faces.js';
import { isFilled, rowWords, wordsOf, type Grid, type Row } from '../grid.js';
import { DeckError, doubt, type Doubt } from '../problems.js';
import type {
  Column,
  ColumnRole,
  Deck,
  DeckFace,
  DeckKind,
  ReadOptions,
  SkippedRow,
} from '../types.js';
import { FaceMaker } from './faces.js';
import { meaningsOf } from './heading-words.js';
import { findTop } from './heading.js';
import { castColumns, guessKind, surveyColumns, type Casting } from './roles.js';
import { percentDoubts } from './weights.js';

/** Decides what a grid's rows and columns are, and makes its faces. */
export function toDeck(grid: Grid, options: ReadOptions): Deck {
  const filled = grid.rows.filter(({ cells }) => cells.some(isFilled));
  if (filled.every(({ skip }) => skip === 'setting')) throw new DeckError('empty', {});
  const width = Math.max(...filled.map(({ cells }) => cells.findLastIndex(isFilled) + 1));
  const { format } = grid.source;

  // Only a table that someone laid out has a title or a heading.
  const hasTop = format === 'text' || format === 'xlsx';
  const candidates = filled.filter(({ skip }) => !skip);
  const top = findTop(candidates, hasTop ? options : { headingRow: options.headingRow ?? null });
  const { heading } = top;
  const reasons = new Map<Row, SkippedRow['reason']>();
  for (const row of filled) {
    if (row.skip) reasons.set(row, row.skip);
    else if (heading && rowWords(row) === rowWords(heading)) reasons.set(row, 'heading');
  }
  for (const title of top.titles) reasons.set(title, 'title');
  const body = filled.filter((row) => !reasons.has(row));

  const meanings = heading ? meaningsOf(heading) : [];
  const surveys = surveyColumns(body, width, heading, meanings).filter(
    ({ index }) => !grid.spareColumns?.includes(index),
  );
  const casting: Casting = options.columns
    ? { roles: new Map(options.columns.entries()), doubts: [] }
    : castColumns(surveys, options.kind ?? guessKind(surveys));
  const kind = kindOf([...casting.roles.values()], options.kind);
  const columns = Array.from({ length: width }, (_, index): Column => {
    const lang = meanings[index]?.lang;
    const role = casting.roles.get(index) ?? 'ignored';
    return { role, heading: wordsOf(heading?.cells[index]), ...(lang && { lang }) };
  });

  const wantsPairs = options.kind
    ? options.kind === 'pairs'
    : meanings.filter(({ topic }) => topic === 'side').length > 1;
  const lacksSide =
    hasTop && wantsPairs && kind === 'singles' && !options.columns && body.length > 0;

  const maker = new FaceMaker(body, { ...options, kind, columns, allowsTwins: format === 'h5p' });
  const played = body.flatMap((row) => {
    const faces = maker.facesOf(row);
    if (faces.length === 0) reasons.set(row, 'faulty');
    return faces.length > 0 ? [faces] : [];
  });
  const weightColumn = columns.findIndex(({ role }) => role === 'weight');
  const weightCells = [heading, ...body].flatMap((row) => row?.cells[weightColumn] ?? []);
  return {
    faces: played.flat(),
    doubts: [
      ...grid.doubts,
      ...top.doubts,
      ...casting.doubts,
      ...(lacksSide ? [doubt('one-column', {})] : []),
      ...maker.doubts,
      ...percentDoubts(weightCells, played.flat()),
      ...sizeDoubts(played),
    ],
    kind,
    ...grid.source,
    rows: grid.rows.map(({ cells }) => columns.map((_, index) => wordsOf(cells[index]))),
    headingRow: heading ? heading.index + 1 : null,
    columns,
    skipped: filled.flatMap((row) => {
      const reason = reasons.get(row);
      return reason ? [{ row: row.index + 1, reason }] : [];
    }),
  };
}

/** Pairs need two sides. With one, each face is its own twin. */
function kindOf(roles: readonly ColumnRole[], asked: DeckKind | undefined): DeckKind {
  if (asked && asked !== 'pairs') return asked;
  if (roles.some((role) => role.startsWith('back'))) return 'pairs';
  return !asked && roles.some((role) => !/^(front|ignored)/.test(role)) ? 'prizes' : 'singles';
}

function sizeDoubts(played: readonly DeckFace[][]): Doubt[] {
  const count = played.length;
  if (count === 0) return [doubt('no-faces', {})];
  if (count > MAX_DECK_PAIRS) return [doubt('too-many', { count, limit: MAX_DECK_PAIRS })];
  const length = played
    .flat()
    .reduce((sum, { image = '', audio = '' }) => sum + image.length + audio.length, 0);
  return length > MAX_DECK_LENGTH ? [doubt('too-heavy', { megabytes: MAX_DECK_LENGTH / 1e6 })] : [];
}
