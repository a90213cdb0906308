import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../design/button.js';
import type { Face } from '../../content/rules/faces.js';
import { contentKindOf } from '../model/draft.js';
import type { Side } from '../model/rows.js';
import type { Editor } from '../editing/editor.js';
import { describeMediaRefusal, isMedia, readMedia } from '../editing/media.js';
import { problemLine, takeFiles, textField } from './controls.js';
import { EditorView } from './editor-view.js';
import { colorField, mediaField } from './media-field.js';

interface Place {
  readonly row: number;
  readonly side: Side;
}

/** Puts pictures or sounds on a card, and tells of one that can't be read. */
export async function attachMedia(
  editor: Editor,
  { row, side }: Place,
  files: readonly File[],
  onRefusal = (text: string): void => editor.tell({ text, isError: true }),
): Promise<void> {
  try {
    for (const file of files) editor.setFace(row, side, await readMedia(file));
  } catch (error) {
    onRefusal(describeMediaRefusal(error, editor.wording));
  }
}

/** One card's picture and sound, and a slice's colour. */
export class MediaDialog extends EditorView {
  #place: Place | undefined;
  #problem: string | undefined;

  async open(place: Place): Promise<void> {
    this.#place = place;
    this.#setProblem(undefined);
    await this.updateComplete;
    this.#dialog?.showModal();
  }

  protected override render(): unknown {
    if (!this.#place) return nothing;
    const { row, side } = this.#place;
    const card = this.editor.draft.rows[row]?.[side] ?? {};
    const onFiles = (event: DragEvent | ClipboardEvent): void =>
      this.#attach(takeFiles(event, isMedia));
    return html`
      <dialog aria-labelledby="media-title" @drop=${onFiles} @paste=${onFiles}>
        <h2 id="media-title" dir="auto">${card.text || this.text('rowName', { row: row + 1 })}</h2>
        ${this.#renderFields(card, (change) => this.editor.setFace(row, side, change))}
        ${problemLine({ id: 'media', problem: this.#problem })}
        <div class="actions end">
          ${button({ label: this.text('done'), primary: true, onPress: () => this.#dialog?.close() })}
        </div>
      </dialog>
    `;
  }

  #renderFields(card: Partial<Face>, change: (change: Partial<Face>) => void): TemplateResult {
    const { wording, draft } = this.editor;
    const kind = contentKindOf(draft.game);
    const media = (field: 'image' | 'audio'): TemplateResult =>
      mediaField(wording, {
        id: `card-${field}`,
        label: this.text(field === 'image' ? 'picture' : 'sound'),
        kind: field,
        address: card[field],
        onAddress: (address) => change({ [field]: address }),
        onFiles: (files) => this.#attach(files),
      });
    const description = textField(
      { id: 'card-alt', label: this.text('alt'), help: this.text('altHelp') },
      { value: card.alt ?? '', onChange: (alt) => change({ alt }) },
    );
    const color = colorField(wording, {
      id: 'card-color',
      label: this.text('sliceColor'),
      chosen: card.color,
      onChange: (chosen) => change({ color: chosen }),
    });
    return html`
      ${media('image')} ${card.image ? description : nothing}
      ${kind === 'pairs' ? media('audio') : nothing} ${kind === 'prizes' ? color : nothing}
    `;
  }

  #attach(files: readonly File[]): void {
    this.#setProblem(undefined);
    void attachMedia(this.editor, this.#place as Place, files, (text) => this.#setProblem(text));
  }

  #setProblem(problem: string | undefined): void {
    this.#problem = problem;
    this.requestUpdate();
  }

  get #dialog(): HTMLDialogElement | null {
    return this.querySelector('dialog');
  }
}
