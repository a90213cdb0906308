// The builder's editor without its page, over an IndexedDB in memory.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { Editor } from '../../src/builder/editing/editor.ts';
import { Intake } from '../../src/builder/editing/intake.ts';
import { Library } from '../../src/builder/library/library.ts';
import { allOptions } from '../../src/design/configurable-element.ts';
import '../../src/entries/define/games.ts';
import { readDeck } from '../../src/import.ts';

globalThis.FliperamaImport = { readDeck };
globalThis.navigator ??= { language: 'en' };

const optionsOf = (game) => allOptions(customElements.get(game));

export const disk = { isFull: false };

const { put } = globalThis.IDBObjectStore.prototype;
globalThis.IDBObjectStore.prototype.put = function (...record) {
  if (disk.isFull) throw new DOMException('Full', 'QuotaExceededError');
  return put.apply(this, record);
};

/** Tabs that are opened after this have storage that is empty and has room. */
export function newBrowser() {
  globalThis.indexedDB = new IDBFactory();
  disk.isFull = false;
}

export function openTab(starter, language = 'en') {
  const library = new Library();
  const editor = new Editor(optionsOf, language, library);
  if (starter) editor.choose(starter);
  return { editor, library, intake: new Intake(editor), saved: () => library.records.set() };
}

export const wordsOf = ({ rows }) =>
  rows.map(({ prompt, answer }) => [prompt.text, answer?.text].filter(Boolean).join('='));
