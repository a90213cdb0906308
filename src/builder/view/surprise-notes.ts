import { html } from 'lit';
import type { Editor } from '../editing/editor.js';
import { contentKindOf } from '../model/draft.js';
import { showsSomething } from '../model/rows.js';
import { surprisesIn, type Surprise } from '../model/surprises.js';
import { focusTitle, note, textButton } from './controls.js';

/**
 * Says what would surprise the author about their game, each with its way out.
 * @param wayTo The button that leads to a row, or else to the list.
 * @param known Those that the step already shows in its own way.
 */
export function surpriseNotes(
  editor: Editor,
  wayTo: (row: number | undefined) => unknown,
  known: readonly Surprise['code'][] = [],
): unknown {
  const { draft, wording } = editor;
  const toNote = ({ code, rows }: Surprise): unknown => {
    const { prompt, answer } = draft.rows[rows[0] ?? 0] ?? {};
    const name = (prompt?.text ?? answer?.text ?? prompt?.alt ?? '…').slice(0, 40);
    const params = { count: rows.length, name };
    const mark = (outcome: 'win' | 'loss'): unknown =>
      textButton(wording.text(`${outcome}Mark`, params), () => {
        editor.setOutcome(rows, outcome);
        focusTitle();
      });
    const ways = code === 'winsWithoutCoupon' ? [mark('loss'), mark('win')] : wayTo(rows[0]);
    return note('alert', html`${wording.text(code, params)} ${ways}`);
  };
  // The last row has no match for as long as it takes to type one.
  const isBeingTyped = ({ rows: [first] }: Surprise): boolean =>
    editor.page === 'content' &&
    first === editor.editedRow &&
    first === draft.rows.length - 1 &&
    contentKindOf(draft.game) === 'pairs' &&
    !showsSomething(draft.rows[first]?.answer);
  return surprisesIn(draft)
    .filter((surprise) => !known.includes(surprise.code) && !isBeingTyped(surprise))
    .map(toNote);
}
