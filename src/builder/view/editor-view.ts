import { LitElement } from 'lit';
import type { Params } from '../../language/messages.js';
import type { Editor } from '../editing/editor.js';
import type { TextKey } from '../texts/wording.js';

/** A part of the builder that is drawn again at each change. The page is ours, so it needs no shadow root. */
export class EditorView extends LitElement {
  declare editor: Editor;
  #stopListening: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopListening = this.editor.changes.add(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopListening?.();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected text(key: TextKey, params?: Params): string {
    return this.editor.wording.text(key, params);
  }

  /** Moves the focus once the change in hand has been drawn. */
  protected async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus();
  }
}
