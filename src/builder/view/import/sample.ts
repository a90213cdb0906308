import { html, type TemplateResult } from 'lit';
import type { ColumnRole } from '../../../import/types.js';
import type { ContentKind } from '../../model/draft.js';
import type { TextKey } from '../../texts/wording.js';
import { select } from '../controls.js';
import { firstRows, type Context } from './context.js';

const SHOWN_ROWS = 3;

const ROLES: Record<ContentKind, readonly ColumnRole[]> = {
  pairs: [
    'front',
    'back',
    'frontImage',
    'backImage',
    'frontAudio',
    'backAudio',
    'accept',
    'wrong',
    'note',
    'choice',
    'key',
  ],
  prizes: ['front', 'frontImage', 'weight', 'code', 'outcome', 'color'],
  symbols: ['front', 'frontImage', 'weight'],
};
const LABELS: Partial<Record<ColumnRole, TextKey>> = {
  accept: 'acceptColumn',
  wrong: 'wrongColumn',
  note: 'noteColumn',
  choice: 'choiceColumn',
  key: 'keyColumn',
};
const SINGLE_LABELS: typeof LABELS = { front: 'name', frontImage: 'picture' };
/** Any number of columns may have these. */
const SHARED = /^(accept|wrong|note|choice|ignored)$/;
/** Before a side's role, it adds the column to that side. */
const JOIN = '+';

/** The first rows as they were read, under a choice of each column's role. */
export function sample(context: Context): TemplateResult {
  const { deck } = context;
  const titles = new Set(
    deck.skipped.filter(({ reason }) => reason === 'title').map(({ row }) => row),
  );
  const shown = firstRows(deck, deck.headingRow ?? 1, Infinity)
    .filter(([row]) => !titles.has(row))
    .slice(0, SHOWN_ROWS + (deck.headingRow ? 1 : 0));
  const isUsed = (index: number): boolean => deck.columns[index]?.role !== 'ignored';
  const columns = [...deck.columns.keys()].filter(
    (index) => isUsed(index) || deck.rows.some((cells) => cells[index]),
  );
  return html`
    <table>
      <tr>
        ${columns.map((index) => html`<td>${roleList(context, index)}</td>`)}
      </tr>
      ${shown.map(
        ([row, cells]) => html`
          <tr ?data-heading=${row === deck.headingRow}>
            ${columns.map((index) => html`<td dir="auto" ?data-unused=${!isUsed(index)}>${cells[index]}</td>`)}
          </tr>
        `,
      )}
    </table>
  `;
}

function roleList({ deck, wording, correct, kind }: Context, column: number): TemplateResult {
  const roles = deck.columns.map(({ role }) => role);
  const current = roles[column] ?? 'ignored';
  const nameOf = (role: ColumnRole): string =>
    wording.text((kind !== 'pairs' && SINGLE_LABELS[role]) || (LABELS[role] ?? (role as TextKey)));
  const choices = [...new Set([...ROLES[kind], current, 'ignored' as const])].flatMap((role) => {
    const canJoin = /^(front|back)$/.test(role) && role !== current && roles.includes(role);
    const joined = { value: JOIN + role, label: wording.text('joinedTo', { side: nameOf(role) }) };
    return [{ value: role, label: nameOf(role) }, ...(canJoin ? [joined] : [])];
  });
  const onChange = (value: string): void => {
    const chosen = value.replace(JOIN, '') as ColumnRole;
    const isShared = value !== chosen || SHARED.test(chosen);
    // The column that had the role gets this one's in exchange.
    const columns = roles.map((role, index) => {
      if (index === column) return chosen;
      if (role !== chosen || isShared) return role;
      return index === roles.indexOf(chosen) ? current : 'ignored';
    });
    correct({ columns });
  };
  const label = wording.text('columnHolds', { column: column + 1 });
  return select({ id: `role-${column}`, label }, { choices, value: current, onChange });
}
