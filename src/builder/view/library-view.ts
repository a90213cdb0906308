import { html, nothing } from 'lit';
import { backUp } from '../editing/games.js';
import type { Entry } from '../library/library.js';
import { download, note, textButton } from './controls.js';
import { EditorView } from './editor-view.js';

/** A part of the builder that shows the library's games, and follows each write to it in any tab. */
export class LibraryView extends EditorView {
  /** The latest first. Absent until they have been read. */
  protected entries: readonly Entry[] | undefined;
  #stopListening: (() => void) | undefined;
  #reads = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopListening = this.editor.library.changes.add(() => void this.#read());
    void this.#read();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopListening?.();
  }

  async #read(): Promise<void> {
    const read = ++this.#reads;
    const entries = await this.editor.library.entries();
    if (read !== this.#reads) return;
    this.entries = entries;
    this.requestUpdate();
  }
}

/** Reminds the author of the work that no backup holds. */
export class BackupNote extends LibraryView {
  protected override render(): unknown {
    const games = this.entries?.filter(({ isBinned }) => !isBinned) ?? [];
    if (games.length === 0) return nothing;
    const count = games.filter(({ isBackedUp }) => !isBackedUp).length;
    const save = textButton(this.text('backUp'), async () => download(await backUp(this.editor)));
    return note('info', html`${this.text(count ? 'notBackedUp' : 'backedUp', { count })} ${save}`);
  }
}
