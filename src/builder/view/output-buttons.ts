import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../design/button.js';
import { download } from '../../design/download.js';
import { copyText } from '../../element/clipboard.js';
import type { Download, Files, Notice } from '../../publish/outputs/index.js';
import { prepareDownload, type Made } from '../editing/take-away.js';
import type { Draft } from '../model/draft.js';
import type { TextKey } from '../texts/wording.js';
import { note } from './controls.js';
import type { EditorView } from './editor-view.js';

interface Extras {
  readonly unavailable?: boolean;
  /** More to do with the same output. */
  readonly beside?: unknown;
}

/** The buttons that copy or download an output, and what each has to say until the game changes. */
export class OutputButtons {
  #last: { draft: Draft; action: TextKey; outcome?: string; made?: Made<Download> } | undefined;

  constructor(private readonly view: EditorView) {}

  renderCode(id: string, code: string | undefined, action: TextKey, beside?: unknown): unknown {
    if (!code) return nothing;
    const { editor } = this.view;
    const copy = async (): Promise<void> => {
      const isDone = await copyText(this.view.querySelector(`#${id}-code`) as HTMLElement);
      const outcome = editor.wording.text(isDone ? 'copied' : 'notCopied');
      this.#last = { draft: editor.draft, action, outcome };
    };
    return html`
      <pre id="${id}-code" dir="ltr" tabindex="0" translate="no" .textContent=${code}></pre>
      ${this.#renderButton(action, copy, { beside })}
    `;
  }

  renderDownload(action: TextKey, make: (files: Files) => Download, unavailable = false): unknown {
    const { editor } = this.view;
    const save = async (): Promise<void> => {
      const made = await prepareDownload(make);
      const file = made.output?.file;
      if (file) download(file);
      const outcome = file && editor.wording.text('downloaded', { file: file.name });
      this.#last = { draft: editor.draft, action, outcome, made };
    };
    return this.#renderButton(action, save, { unavailable });
  }

  renderNotices(made: Made<{ notices: readonly Notice[] }> | undefined): unknown {
    const { wording } = this.view.editor;
    if (made?.error) return note('alert', wording.explain(made.error));
    return made?.output.notices.map((notice) =>
      note(notice.code === 'local-files' ? 'alert' : 'info', wording.explain(notice)),
    );
  }

  #renderButton(action: TextKey, act: () => Promise<void>, extras: Extras): TemplateResult {
    const { editor } = this.view;
    const { unavailable, beside } = extras;
    const onPress = async (): Promise<void> => {
      await act();
      editor.game.store();
      this.view.requestUpdate();
    };
    const label = editor.wording.text(action);
    const isLast = this.#last?.action === action && this.#last.draft === editor.draft;
    const { outcome, made } = (isLast && this.#last) || {};
    return html`
      <div class="actions">
        ${button({ label, onPress, unavailable, primary: true, autofocus: false })} ${beside}
        <p class="help" role="status">${outcome ?? nothing}</p>
      </div>
      ${this.renderNotices(made)}
    `;
  }
}
