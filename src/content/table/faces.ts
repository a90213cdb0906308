import type { Layout } from './layout.js';
import { wordsOf, type Cell, type ColumnRole, type TableRow, type Side } from './rows.js';

/** A row's cells that have this role, each in the language and the direction of its column. */
export const cellsOf = (row: TableRow, role: ColumnRole, layout: Layout): Cell[] =>
  layout.roles.flatMap((each, column) => {
    const [cell, top] = [row.cells[column], layout.heading?.cells[column]];
    if (each !== role || !cell) return [];
    const lang = cell.lang ?? top?.lang ?? layout.meanings[column]?.lang;
    return [{ ...cell, lang, dir: cell.dir ?? top?.dir }];
  });

/** One face of several cells. Their words are joined, and the first to have another field gives it. */
function join(cells: readonly Cell[]): Cell | undefined {
  if (cells.length < 2) return cells[0];
  const fields = cells.flatMap(Object.entries).filter(([, value]) => value !== undefined);
  const worded = cells.filter(({ text }) => text);
  const markup = worded.flatMap(({ text = '', markup = [text] }) => [' ', ...markup]).slice(1);
  return {
    ...Object.fromEntries(fields.reverse()),
    text: worded.map(wordsOf).join(' '),
    markup: worded.some((cell) => cell.markup) ? markup : undefined,
  };
}

const sideOf = (row: TableRow, side: Side, layout: Layout): Cell | undefined =>
  join([
    ...cellsOf(row, side, layout),
    ...cellsOf(row, `${side}Image`, layout).map((cell) =>
      cell.text ? { image: cell.text } : cell,
    ),
    ...cellsOf(row, `${side}Audio`, layout).map((cell) =>
      cell.text ? { audio: cell.text } : cell,
    ),
  ]);

/** The sides that a row has: its front, and in a table of pairs its back. */
export const sidesOf = (row: TableRow, layout: Layout): Cell[] =>
  (['front', 'back'] as const)
    .slice(0, layout.kind === 'pairs' ? 2 : 1)
    .flatMap((side) => sideOf(row, side, layout) ?? []);

/** What a row says beyond its sides. */
export interface Further {
  readonly accept?: string[];
  readonly wrong?: Cell[];
  readonly note?: string;
}

export function furtherOf(row: TableRow, layout: Layout): Further {
  const accept = cellsOf(row, 'accept', layout).map(wordsOf);
  const note = cellsOf(row, 'note', layout).map(wordsOf).join(' ');
  // A wrong option in another voice than the right one's would give itself away.
  const { lang, dir } = cellsOf(row, 'back', layout)[0] ?? {};
  const wrong = cellsOf(row, 'wrong', layout).map((cell) => ({
    ...cell,
    id: undefined,
    lang: cell.lang ?? lang,
    dir: cell.dir ?? dir,
  }));
  return { ...(accept[0] && { accept }), ...(wrong[0] && { wrong }), ...(note && { note }) };
}

/** Gives a function that names each pair after its first words, numbered if they are taken. */
export function pairNamer(taken: readonly string[] = []): (words: string) => string {
  const uses = new Map(taken.map((name) => [name, 1]));
  return function name(words): string {
    const count = (uses.get(words) ?? 0) + 1;
    uses.set(words, count);
    return count === 1 ? words : name(`${words} (${count})`);
  };
}
