// The cells of a row that most lists do without.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Editor } from '../editing/editor.js';
import { contentKindOf, type ContentKind } from '../model/draft.js';
import { showsSomething, weightOf, type Row } from '../model/rows.js';
import type { TextKey } from '../texts/wording.js';
import { valueOf } from './controls.js';

export const hasMore = (row: Row, kind: ContentKind | undefined): boolean =>
  kind === 'pairs'
    ? Boolean(row.accept || row.wrong || row.note)
    : weightOf(row) !== undefined || Boolean(row.prompt.code || row.prompt.outcome);

const cellLabel = ({ wording: { text } }: Editor, column: TextKey, index: number): string =>
  text('cell', { column: text(column), row: index + 1 });

/** A pair's other right answers and wrong options, one to a line, and its note. */
export function studyCells(editor: Editor, index: number, row: Row | undefined): unknown {
  if (!row) return nothing;
  const { accept = [], wrong = [], note = '' } = row;
  const cell = (
    key: 'accept' | 'wrong' | 'note',
    value: string,
    read: (typed: string) => Row[typeof key],
  ): unknown => html`
    <label class="cell">
      <small>${editor.wording.text(key)}</small>
      <span class="grows" data-text=${value}>
        <textarea
          id="cell-${index}-${key}"
          rows="1"
          dir="auto"
          spellcheck="false"
          autocapitalize="off"
          aria-label=${cellLabel(editor, key, index)}
          ?data-lines=${key !== 'note'}
          .value=${live(value)}
          @input=${(event: Event) => editor.setRow(index, { [key]: read(valueOf(event)) })}
        ></textarea>
      </span>
    </label>
  `;
  const lines = (typed: string): string[] => (typed ? typed.split('\n') : []);
  // An imported option may have a picture, which stays for as long as its words do.
  const toWrong = (typed: string): Row['wrong'] => [
    ...lines(typed).map((text) => wrong.find((face) => face.text === text) ?? { text }),
    ...wrong.filter(({ text }) => text === undefined),
  ];
  return html`
    <div class="study-cells">
      ${cell('accept', accept.join('\n'), lines)}
      ${cell('wrong', wrong.flatMap(({ text }) => text ?? []).join('\n'), toWrong)}
      ${cell('note', note, (typed) => typed)}
    </div>
  `;
}

/** Gives each row's chance as a percentage, or the empty text for a row that has none. */
export function chanceOf(rows: readonly Row[], language: string): (row?: Row) => string {
  const shareOf = (row?: Row): number =>
    row && showsSomething(row.prompt) ? (weightOf(row) ?? 1) : 0;
  const total = rows.reduce((sum, row) => sum + shareOf(row), 0);
  const percent = new Intl.NumberFormat(language, {
    style: 'percent',
    maximumSignificantDigits: 3,
  });
  return (row) => {
    const chance = shareOf(row) / total;
    return chance > 0 && chance <= 1 ? percent.format(chance) : '';
  };
}

const isWheel = ({ draft }: Editor): boolean => contentKindOf(draft.game) === 'prizes';

export function prizeHeadings(editor: Editor): unknown {
  const keys: TextKey[] = isWheel(editor) ? ['weight', 'code', 'wins'] : ['weight', 'code'];
  return keys.map((key) => html`<b class="${key}-heading">${editor.wording.text(key)}</b>`);
}

/** A prize's weight with the chance that it comes to, its coupon and, on a wheel, its outcome. */
export function prizeCells(
  editor: Editor,
  index: number,
  row: Row | undefined,
  chance: string,
  loses: boolean,
): unknown {
  const input = (
    key: 'weight' | 'code',
    value: string | number | undefined,
    placeholder: string,
    onChange: (typed: string) => void,
  ): TemplateResult => html`
    <input
      id="cell-${index}-${key}"
      type="text"
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      inputmode=${key === 'weight' ? 'decimal' : nothing}
      aria-label=${cellLabel(editor, key, index)}
      placeholder=${row ? placeholder : nothing}
      .value=${live(`${value ?? ''}`)}
      @input=${(event: Event) => onChange(valueOf(event))}
    />
  `;
  const setWeight = (typedWeight: string): void =>
    editor.setRow(index, { typedWeight, prompt: { ...row?.prompt, weight: undefined } });
  const setCode = (code: string): void => editor.setFace(index, 'prompt', { code });
  const wins = html`
    <label class="cell wins" ?hidden=${!row}>
      <input
        type="checkbox"
        aria-label=${cellLabel(editor, 'wins', index)}
        .checked=${live(!loses)}
        @change=${() => editor.setOutcome([index], loses ? 'win' : 'loss')}
      />
    </label>
  `;
  return html`
    <div class="cell weight">
      ${input('weight', row?.typedWeight ?? row?.prompt.weight, '1', setWeight)}<span
        >${chance}</span
      >
    </div>
    <div class="cell code">
      ${input('code', row?.prompt.code, editor.wording.text('noCode'), setCode)}
    </div>
    ${isWheel(editor) ? wins : nothing}
  `;
}
