// What ties the editor to this browser: its storage, its other tabs, and the closing of the page.
import { migrateDraft, type Migrated } from '../library/draft-1.js';
import { loadTranslation, pickLanguage } from '../texts/translation.js';
import type { Editor } from './editor.js';

const LANGUAGE_RECORD = 'language';

/** The language that was last asked for, so that a slow one can't come after a later one. */
let wanted = 'en';

async function speak(editor: Editor, language: string): Promise<void> {
  wanted = language;
  if ((await loadTranslation(language)) && language === wanted) editor.speak(language);
}

/** Explains why the builder isn't in the language that was asked for, if it isn't. */
export function reportMissingLanguage(editor: Editor): void {
  const { wording } = editor;
  if (wording.language === wanted) return;
  const text = wording.text('noTranslation', { language: wording.languageName(wanted) });
  editor.tell({ text, isError: true });
}

export async function chooseLanguage(editor: Editor, language: string): Promise<void> {
  await speak(editor, language);
  if (language !== wanted) return;
  if (language !== editor.wording.language) return reportMissingLanguage(editor);
  void editor.library.records.set({ [LANGUAGE_RECORD]: language });
  const address = new URL(location.href);
  if (!address.searchParams.has('lang')) return;
  address.searchParams.set('lang', language);
  history.replaceState(null, '', address);
}

/** Gives the earlier builder's draft, if there was one to move into the library. */
export async function startSession(editor: Editor): Promise<Migrated | 'damaged' | undefined> {
  const { library } = editor;
  const { records } = library;
  const otherTabs = new BroadcastChannel('fliperama-builder');
  let hasAskedToKeep = false;
  otherTabs.onmessage = () => library.changes.call('elsewhere');
  library.changes.add((where) => {
    if (where === 'elsewhere') return void editor.follow();
    if (records.hasUnsaved && records.fault) return;
    otherTabs.postMessage(null);
    // A browser may otherwise clear the library when it is short of room.
    if (!hasAskedToKeep && editor.game.isStored) void navigator.storage?.persist?.();
    hasAskedToKeep ||= editor.game.isStored;
  });
  addEventListener('beforeunload', (event) => records.hasUnsaved && event.preventDefault());

  const migrated = await migrateDraft(
    () => localStorage,
    library,
    (draft) => editor.reviewOf(draft).setup,
  );
  const before = typeof migrated === 'object' ? migrated.language : undefined;
  if (before) await records.set({ [LANGUAGE_RECORD]: before });
  await editor.recallHosting();
  const asked = new URLSearchParams(location.search).get('lang');
  const remembered = await records.get<string>(LANGUAGE_RECORD);
  await speak(editor, pickLanguage([asked, remembered, ...navigator.languages]));
  return migrated;
}
