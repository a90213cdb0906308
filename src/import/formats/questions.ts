import type { Grid, GridCell, GridRow } from '../grid.js';
import { checkColumns } from '../limits.js';
import type { Doubt } from '../problems.js';
import type { ColumnRole, DeckFormat } from '../types.js';

/** A question or a card, in a format that says what each of its parts is. */
export interface Question {
  readonly front: GridCell;
  readonly back?: GridCell;
  readonly accept?: readonly GridCell[];
  readonly wrong?: readonly GridCell[];
  readonly note?: GridCell;
  /** Why it can't be played. */
  readonly fault?: Doubt;
}

const ROLES = ['front', 'back', 'accept', 'wrong', 'note'] as const;

/** Lays questions out as a table, with a row for each. */
export function toGrid(questions: readonly Question[], format: DeckFormat): Grid {
  const partsOf = (question: Question, role: (typeof ROLES)[number]): GridCell[] =>
    [question[role] ?? []].flat();
  const widths = ROLES.map((role) =>
    Math.max(0, ...questions.map((each) => partsOf(each, role).length)),
  );
  const roles = ROLES.flatMap((role, place) => Array<ColumnRole>(widths[place] ?? 0).fill(role));
  checkColumns(roles.length);
  const rows = questions.map((question, index): GridRow => ({
    index,
    cells: ROLES.flatMap((role, place) => {
      const parts = partsOf(question, role);
      return Array.from({ length: widths[place] ?? 0 }, (_, at) => parts[at] ?? {});
    }),
    ...(question.fault && { skip: 'faulty' }),
  }));
  const doubts = questions.flatMap(({ fault }) => fault ?? []);
  return { source: { format }, rows, doubts, known: { headingRow: null, roles } };
}
