import type { Known } from '../../content/table/layout.js';
import {
  ignoring,
  isFilled,
  lineOf,
  tidy,
  withMediaAtHand,
  type GridCell,
  type GridRow,
} from '../grid.js';
import { atRow, doubt, type Doubt } from '../problems.js';
import type { Preamble } from './preamble.js';

/** A card's back repeats its front, above this line. */
export const ANSWER_LINE = /<hr id=["']{0,2}answer["']{0,2} ?\/?>/i;
const SOUND = /\[sound:([^[\]]+)\]/g;
/** Where a card would have a box to type in, or a button to play a sound. */
const CONTROL = /\[\[type:[^[\]]*\]\]|\[anki:play:[^[\]]*\]/g;
const CLOZE = /\{\{c\d+::/;
const SPARE_NAME = /^(tags?|deck|note ?type|guid)$/i;

export const withoutQuestion = (field: string): string =>
  (field.split(ANSWER_LINE).at(-1) ?? '').replace(CONTROL, '');

/** Exported without HTML, each card's back still starts with its front. */
export function withoutFronts(rows: readonly GridRow[]): readonly GridRow[] {
  const cards = rows.filter(({ skip, cells }) => !skip && cells.some(isFilled));
  const restOf = ({ cells: [front, back] }: GridRow): string =>
    front?.text && back?.text?.startsWith(front.text) ? back.text.slice(front.text.length) : '';
  if (cards.length < 2 || !cards.every((row) => /^\s/.test(restOf(row)))) return rows;
  return rows.map((row) =>
    restOf(row)
      ? {
          ...row,
          cells: row.cells.with(1, {
            ...row.cells[1],
            text: restOf(row).trim(),
            markup: undefined,
          }),
        }
      : row,
  );
}

/** Takes Anki's own notation out of a note. Its text exports name their media, but don't hold them. */
export function readAnkiRow(row: GridRow, doubts: Doubt[]): GridRow {
  const words = lineOf(row);
  if (CLOZE.test(words)) {
    doubts.push(doubt('cloze', atRow(row.index, words)));
    return { ...row, skip: 'faulty' };
  }
  const cells = row.cells.map((cell): GridCell => {
    const { text = '' } = cell;
    const [sound] = text.matchAll(SOUND);
    const heard = sound && {
      text: tidy(text.replace(SOUND, '')),
      markup: undefined,
      audio: sound[1],
    };
    return withMediaAtHand({ ...cell, ...heard }, row.index, doubts);
  });
  return { ...row, cells };
}

/** The rows that the first lines are, and what they say of the others. */
export function readSettings(
  { lines, namesAt, spareColumns, isAnki }: Preamble,
  separator: string,
): { rows: GridRow[]; known: Known } {
  const names =
    lines[namesAt ?? -1]
      ?.replace(/^[^:]*:/, '')
      .split(separator || '\t')
      .map((name) => tidy(name.replaceAll('"', ''))) ?? [];
  const rows = lines.map((text, index): GridRow =>
    index === namesAt
      ? { index, cells: names.map((text) => ({ text })) }
      : { index, cells: [{ text: tidy(text) }], skip: 'setting' },
  );
  const named = names.flatMap((name, column) => (SPARE_NAME.test(name) ? column : []));
  const headingRow = namesAt === undefined ? null : namesAt + 1;
  return {
    rows,
    known: { roles: ignoring([...spareColumns, ...named]), ...(isAnki && { headingRow }) },
  };
}
