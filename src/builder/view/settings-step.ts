import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Editor } from '../editing/editor.js';
import type { Setting } from '../model/settings.js';
import { settingField } from './setting-field.js';

export function settingsStep(editor: Editor): TemplateResult {
  const { text } = editor.wording;
  // The title is asked for with the content.
  const settings = editor.review.settings.filter(({ name }) => name !== 'heading');
  const folded = settings.filter(({ isMain }) => !isMain);
  const fields = (some: readonly Setting[]): unknown =>
    repeat(
      some,
      ({ name }) => name,
      (setting) => settingField(editor, setting),
    );
  return html`
    <div class="fields">${fields(settings.filter(({ isMain }) => isMain))}</div>
    <details class="fold">
      <summary>
        ${text('moreSettings')}
        ${folded.some(({ refusal }) => refusal) ? html`<span class="flag">${text('needsFixing')}</span>` : nothing}
      </summary>
      <div class="fields">${fields(folded)}</div>
    </details>
  `;
}
