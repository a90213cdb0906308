import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../design/button.js';
import { sameJson } from '../../engine/json.js';
import { copyOf, titleOf } from '../editing/games.js';
import type { Version } from '../library/library.js';
import { contentKindOf } from '../model/draft.js';
import { filledRows, signatureOf } from '../model/rows.js';
import { textButton } from './controls.js';
import { EditorView } from './editor-view.js';

const SHOWN_ROWS = 4;

/** The open game as it was at earlier times. */
export class VersionsDialog extends EditorView {
  #versions: readonly Version[] | undefined;

  async open(): Promise<void> {
    const { library, game, draft } = this.editor;
    const all = await library.versions(game.key);
    this.#versions = all.filter(
      (version, index) =>
        ![draft, all[index - 1]?.draft].some((later) => sameJson(version.draft, later)),
    );
    this.requestUpdate();
    await this.updateComplete;
    this.#dialog?.showModal();
  }

  protected override render(): unknown {
    const versions = this.#versions;
    if (!versions) return nothing;
    const now = new Set(this.editor.draft.rows.map(signatureOf));
    return html`
      <dialog aria-labelledby="versions-title" @close=${() => (this.#versions = undefined)}>
        <div>
          <h2 id="versions-title" tabindex="-1" autofocus>${this.text('versions')}</h2>
          <p class="help">${this.text(versions.length ? 'versionsHelp' : 'noVersions')}</p>
        </div>
        <ul class="lines" ?hidden=${versions.length === 0}>
          ${versions.map((version) => this.#renderVersion(version, now))}
        </ul>
        <div class="actions end">
          ${button({ label: this.text('close'), onPress: () => this.#dialog?.close() })}
        </div>
      </dialog>
    `;
  }

  /** It is told from the others by the rows that the list no longer has. */
  #renderVersion({ time, draft }: Version, now: ReadonlySet<string>): TemplateResult {
    const { editor } = this;
    const kind = contentKindOf(draft.game);
    const rows = filledRows(draft.rows);
    const gone = rows.filter((row) => !now.has(signatureOf(row)));
    const words = gone
      .slice(0, SHOWN_ROWS)
      .map(({ prompt, answer }) =>
        [prompt, answer].flatMap((face) => face?.text ?? face?.alt ?? []).join(' – '),
      );
    const facts = [
      draft.attributes.heading,
      titleOf(editor, { ...draft, title: undefined }),
      kind && this.text(`${kind}Count`, { count: rows.length }),
    ];
    const date = editor.wording.date(time, true);
    const andClose = (action: () => void) => (): void => {
      this.#dialog?.close();
      action();
    };
    return html`
      <li>
        <div>
          <b>${date}</b>
          <p class="help">${facts.filter(Boolean).join(' · ')}</p>
          ${draft.typed ? html`<p class="gone" dir="auto">${draft.typed}</p>` : nothing}
          ${gone.length ? html`<p class="gone">${this.text('goneSince', { count: gone.length, words: words.join(', ') })}</p>` : nothing}
        </div>
        <span>
          ${textButton(
            this.text('goBack'),
            andClose(() => editor.replace(draft, this.text('wentBack'))),
          )}
          ${textButton(
            this.text('asNewGame'),
            andClose(() => editor.add(copyOf(editor, draft), this.text('newGame'))),
          )}
        </span>
      </li>
    `;
  }

  get #dialog(): HTMLDialogElement | null {
    return this.querySelector('dialog');
  }
}
