import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { contentKindOf, readWeight, showsSomething, type Card, type Row } from '../model/draft.js';
import type { Editor } from '../editing/editor.js';
import type { TextKey } from '../texts/wording.js';
import { valueOf } from './controls.js';

export const hasTerms = ([card]: Row): boolean =>
  Boolean(card?.weight || card?.code || card?.outcome);

/** Gives each row's chance as a percentage, or the empty text for a row that has none. */
export function chanceOf(rows: readonly Row[], language: string): (row?: Row) => string {
  const weightOf = ([card]: Row): number =>
    card && showsSomething(card) ? (readWeight(card.weight) ?? 1) : 0;
  const total = rows.reduce((sum, row) => sum + weightOf(row), 0);
  const percent = new Intl.NumberFormat(language, {
    style: 'percent',
    maximumSignificantDigits: 3,
  });
  return (row = []) => {
    const chance = weightOf(row) / total;
    return chance > 0 && chance <= 1 ? percent.format(chance) : '';
  };
}

const isWheel = ({ draft }: Editor): boolean => contentKindOf(draft.game) === 'prizes';

export function prizeHeadings(editor: Editor): unknown {
  const keys: TextKey[] = isWheel(editor) ? ['weight', 'code', 'wins'] : ['weight'];
  return keys.map((key) => html`<b class="${key}-heading">${editor.wording.text(key)}</b>`);
}

/** A prize's weight with the chance that it comes to and, on a wheel, its coupon and outcome. */
export function prizeCells(
  editor: Editor,
  row: number,
  card: Card | undefined,
  chance: string,
): unknown {
  const { text } = editor.wording;
  const label = (key: TextKey): string => text('cell', { column: text(key), row: row + 1 });
  const input = (key: 'weight' | 'code', placeholder: string): TemplateResult => html`
    <input
      id="cell-${row}-${key}"
      type="text"
      autocomplete="off"
      spellcheck="false"
      inputmode=${key === 'weight' ? 'decimal' : nothing}
      aria-label=${label(key)}
      placeholder=${card ? placeholder : nothing}
      .value=${live(card?.[key] ?? '')}
      @input=${(event: Event) => editor.setCard(row, 0, { [key]: valueOf(event) })}
    />
  `;
  const weight = html`<div class="cell weight">${input('weight', '1')}<span>${chance}</span></div>`;
  if (!isWheel(editor)) return weight;
  const setOutcome = ({ target }: Event): void =>
    editor.setCard(row, 0, { outcome: (target as HTMLInputElement).checked ? undefined : 'loss' });
  return html`
    ${weight}
    <div class="cell code">${input('code', text('noCode'))}</div>
    <label class="cell wins" ?hidden=${!card}>
      <input
        type="checkbox"
        aria-label=${label('wins')}
        .checked=${live(card?.outcome !== 'loss')}
        @change=${setOutcome}
      />
    </label>
  `;
}
