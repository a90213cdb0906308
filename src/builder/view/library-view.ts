import { html, nothing } from 'lit';
import { download } from '../../design/download.js';
import { backUp } from '../editing/games.js';
import type { Entry } from '../library/library.js';
import { note, textButton } from './controls.js';
import { EditorView } from './editor-view.js';

/** A part of the builder that shows something from the library, and follows each write to it in any tab. */
export abstract class LibraryView<Stored> extends EditorView {
  /** Absent until it has been read. */
  protected stored: Stored | undefined;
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

  protected abstract read(): Promise<Stored>;

  /** Shows this, in place of what any read that is under way would bring. */
  protected show(stored: Stored): void {
    this.#reads++;
    this.stored = stored;
    this.requestUpdate();
  }

  async #read(): Promise<void> {
    const read = ++this.#reads;
    const stored = await this.read();
    if (read === this.#reads) this.show(stored);
  }
}

/** Reminds the author of the work that no backup holds. */
export class BackupNote extends LibraryView<readonly Entry[]> {
  protected read(): Promise<Entry[]> {
    return this.editor.library.entries();
  }

  protected override render(): unknown {
    const games = this.stored?.filter(({ isBinned }) => !isBinned) ?? [];
    if (games.length === 0) return nothing;
    const count = games.filter(({ isBackedUp }) => !isBackedUp).length;
    const save = textButton(this.text('backUp'), async () => download(await backUp(this.editor)));
    return note('info', html`${this.text(count ? 'notBackedUp' : 'backedUp', { count })} ${save}`);
  }
}
