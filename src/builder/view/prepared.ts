import type { ReactiveController } from 'lit';
import type { Draft } from '../model/draft.js';
import type { EditorView } from './editor-view.js';

/** An output that takes a moment to make, and is made again for each draft that its view draws. */
export class Prepared<Value> implements ReactiveController {
  value: Value | undefined;
  #source: Draft | undefined;

  /** @param options With `keepsLast`, the last output stays until the next is ready. */
  constructor(
    private readonly view: EditorView,
    private readonly make: (draft: Draft) => Promise<Value>,
    private readonly options = { keepsLast: false },
  ) {
    view.addController(this);
  }

  hostUpdate(): void {
    const { draft } = this.view.editor;
    if (draft !== this.#source) void this.#prepare(draft);
  }

  async #prepare(draft: Draft): Promise<void> {
    this.#source = draft;
    if (!this.options.keepsLast) this.value = undefined;
    const value = await this.make(draft);
    if (draft !== this.#source) return;
    this.value = value;
    this.view.requestUpdate();
  }
}
