// The importer and each format's reader are fetched when they are first needed. They are AMD
// modules in classic scripts, as a page that was opened from `file://` can't load any other kind.
import type { readDeck } from '../../import/read-deck.js';
import { runScript } from '../../publish/run-script.js';

export type DeckReader = typeof readDeck;

type Definition = [needs: string[], run: (...needed: unknown[]) => void];

export class ImporterNotLoaded extends Error {}

const page = globalThis as {
  FliperamaImport?: { readDeck: DeckReader };
  defineFliperamaImport?: (...definition: Definition) => void;
};
const definitions = new WeakMap<Element, Definition>();
const modules = new Map<string, Promise<object>>();

async function fetchModule(src: string): Promise<object> {
  page.defineFliperamaImport ??= (...definition) =>
    definitions.set(document.currentScript as Element, definition);
  const script = await runScript(src);
  const [needs = [], run] = (script && definitions.get(script)) ?? [];
  if (!run) throw new ImporterNotLoaded(src);
  const own: Record<string, object> = {
    exports: {},
    require: ([path = '']: string[], resolve: () => void, reject: () => void) =>
      load(path, src).then(resolve, reject),
  };
  run(...(await Promise.all(needs.map((need) => own[need] ?? load(need, src)))));
  return own.exports as object;
}

function load(path: string, base: string): Promise<object> {
  const { href } = new URL(path, base);
  const module = modules.get(href) ?? fetchModule(href);
  modules.set(href, module);
  // The connection may be back for the next try.
  module.catch(() => modules.delete(href));
  return module;
}

export async function loadDeckReader(): Promise<DeckReader> {
  page.FliperamaImport ??= (await load('builder/import.js', document.baseURI)) as {
    readDeck: DeckReader;
  };
  return page.FliperamaImport.readDeck;
}
