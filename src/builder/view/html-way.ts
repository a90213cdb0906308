import { html, type TemplateResult } from 'lit';
import { scriptNameOf } from '../../publish/outputs/game-script.js';
import { makeScriptFile, SetupError } from '../../publish/outputs/index.js';
import {
  folderOf,
  popupOf,
  prepareHtml,
  scriptChoiceOf,
  scriptChoices,
} from '../editing/take-away.js';
import { grouped, segments, textField } from './controls.js';
import { EditorView } from './editor-view.js';
import { OutputButtons } from './output-buttons.js';
import { Prepared } from './prepared.js';

/** HTML to paste, and where it gets its script. */
export class HtmlWay extends EditorView {
  declare isPopup: boolean;
  readonly #made = new Prepared(this, (draft) =>
    prepareHtml(
      this.editor.review.setup,
      draft.delivery,
      this.isPopup ? popupOf(draft) : undefined,
    ),
  );
  readonly #buttons = new OutputButtons(this);

  protected override render(): TemplateResult {
    const { delivery } = this.editor.draft;
    const [id, action] = this.isPopup
      ? (['popup', 'copyPopup'] as const)
      : (['html', 'copyHtml'] as const);
    const value = scriptChoiceOf(delivery);
    const all = scriptChoices(delivery);
    const choices = all.map((value) => ({ value, label: this.text(`${value}Script`) }));
    const onChange = (chosen: string): void =>
      this.editor.deliver({ script: all.find((choice) => choice === chosen) });
    const field = { id: `${id}-script`, label: this.text('script') };
    const error = this.#made.value?.error;
    const lacksAddress = error instanceof SetupError && error.code === 'script-address';
    return html`
      ${grouped(field, segments(field.id, { choices, value, onChange }), 'stacked')}
      <p class="help">${this.text(`${value}ScriptHelp`, { address: folderOf(delivery) })}</p>
      ${value === 'uploaded' ? this.#renderUpload(id, lacksAddress ? error : undefined) : undefined}
      ${lacksAddress ? undefined : this.#buttons.renderNotices(this.#made.value)}
      ${this.#buttons.renderCode(id, this.#made.value?.output?.html, action)}
    `;
  }

  #renderUpload(id: string, error: Error | undefined): unknown {
    const { draft, review, wording } = this.editor;
    const { uploads } = draft.delivery;
    const name = scriptNameOf(review.setup, this.isPopup);
    const value = uploads?.[name] ?? '';
    const field = {
      id: `${id}-upload`,
      label: this.text('scriptAddress'),
      problem: value && error ? wording.explain(error) : undefined,
    };
    return [
      this.#buttons.renderDownload('scriptDownload', (files) =>
        makeScriptFile(review.setup, files, this.isPopup),
      ),
      textField(field, {
        value,
        placeholder: `https://…/${name}`,
        inputMode: 'url',
        onChange: (typed) => this.editor.deliver({ uploads: { ...uploads, [name]: typed } }),
      }),
    ];
  }
}
