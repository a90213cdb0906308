import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { formatPercent } from '../../language/messages.js';
import type { Editor } from '../editing/editor.js';
import { firstClickOnly, focusTitle, iconButton, select } from '../view/controls.js';
import type { Marks } from '../library/markbook.js';
import { markbookOf } from '../editing/take-results.js';
import { playOf, type Pupil, type Tally } from './tally.js';

const asClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;

/** A row for each pupil who has handed in. */
export function classTable(
  editor: Editor,
  marks: Marks,
  { pupils, classNames, missing }: Tally,
): TemplateResult {
  const { wording } = editor;
  const { text } = wording;
  const book = markbookOf(editor);
  const percent = (grade: number | null): string =>
    grade === null ? '–' : formatPercent(grade, wording.language);

  function remove({ name, attempts, sharesWith }: Pupil): void {
    // A mistyped name for the same play would otherwise come out from behind it.
    const plays = sharesWith.length ? [] : attempts.map(playOf);
    const codes = marks.results.filter(
      (result) =>
        plays.includes(playOf(result)) || attempts.some(({ code }) => code === result.code),
    );
    void book.setKept(codes, false);
    editor.tell({ text: text('resultsRemoved', { name }), undo: () => book.setKept(codes, true) });
    focusTitle();
  }

  /** Wherever a typed name isn't the class's own, the teacher can say whose it is. */
  function renderIdentity(pupil: Pupil, typed: string, id: string): TemplateResult {
    const names = [...missing, ...classNames.filter((name) => !missing.includes(name))];
    const choices = [
      { value: '', label: text('notInClass') },
      ...names.map((name) => ({ value: name, label: name })),
    ];
    const label = text('typedAs', { name: typed });
    const value = pupil.isInClass ? pupil.name : '';
    return html`<div class="identity" ?data-unknown=${!pupil.isInClass}>
      <label for=${id}>${label}</label>
      ${select({ id, label }, { choices, value, onChange: (name) => void book.identify(typed, name) })}
    </div>`;
  }

  function renderRow(pupil: Pupil, row: number): TemplateResult {
    const { name, attempts, sharesWith, isInClass } = pupil;
    const [first, ...later] = attempts;
    const typed = classNames.length ? [...new Set(attempts.map((attempt) => attempt.name))] : [];
    const isPlain = (each: string): boolean =>
      isInClass && each.toLowerCase() === name.toLowerCase();
    return html`
      <tr>
        <th scope="row">
          <bdi>${name || '–'}</bdi>
          ${sharesWith.length ? html`<p class="shared-play">${text('samePlay', { names: sharesWith.join(', ') })}</p>` : nothing}
          ${typed.map((each, index) => (isPlain(each) ? nothing : renderIdentity(pupil, each, `identity-${row}-${index}`)))}
        </th>
        <td class="grade">
          <span class="bar" aria-hidden="true"
            ><i .style=${`width:${100 * (first.grade ?? 0)}%`}></i></span
          ><b>${percent(first.grade)}</b>
        </td>
        <td>${later.map(({ grade }) => percent(grade)).join(' · ')}</td>
        <td class="minor">${first.seconds === null ? '–' : asClock(first.seconds)}</td>
        <td class="minor">${wording.date(first.date)}</td>
        <td>
          ${iconButton(
            'bin',
            text('removeResults', { name }),
            firstClickOnly(() => remove(pupil)),
          )}
        </td>
      </tr>
    `;
  }

  return html`
    <table class="marks" aria-labelledby="class-title">
      <thead>
        <tr>
          <th scope="col">${text('pupil')}</th>
          <th scope="col">${text('firstGrade')}</th>
          <th scope="col">${text('laterGrades')}</th>
          <th scope="col" class="minor">${text('timeTaken')}</th>
          <th scope="col" class="minor">${text('handedAt')}</th>
          <td></td>
        </tr>
      </thead>
      <tbody>
        ${repeat(pupils, ({ attempts }) => attempts[0].code, renderRow)}
      </tbody>
    </table>
  `;
}
