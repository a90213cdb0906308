import { pickLanguage } from '../texts/wording.js';
import { DRAFT_KEY, loadDraft, saveDraft, type StorageFault } from '../model/draft-storage.js';
import { STEPS, type Editor } from './editor.js';

const PAUSE_MS = 300;
const openStorage = (): Storage => localStorage;

/** Takes up the stored draft, and stores each change to it once the typing pauses. */
export class Autosave {
  fault: StorageFault | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly editor: Editor,
    private readonly onFault: () => void,
  ) {
    this.#load({ withPlace: true });
    editor.changes.add(() => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#save(), PAUSE_MS);
    });
    addEventListener('pagehide', () => this.#timer && this.#save());
    // Left behind, a second tab would overwrite this work with its own older draft.
    addEventListener('storage', ({ key }) => key === DRAFT_KEY && this.#load({ withPlace: false }));
  }

  #load({ withPlace }: { withPlace: boolean }): void {
    const { kept, fault } = loadDraft(openStorage);
    this.fault = fault;
    if (!kept) return;
    if (withPlace) {
      this.editor.speak(pickLanguage([kept.language]));
      this.editor.goTo(STEPS.find((step) => step === kept.step) ?? 'choose');
    }
    this.editor.change(kept.draft);
    this.#cancel();
  }

  #save(): void {
    this.#cancel();
    const { draft, wording, step } = this.editor;
    const fault = saveDraft(openStorage, { draft, language: wording.language, step });
    if (fault === this.fault) return;
    this.fault = fault;
    this.onFault();
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
