import { localeRegistry } from '../core/locale-registry.js';
import { localeFile } from './catalog.js';

/** Written into the bundle by the build: each entry's file, then all that it imports. */
declare const FILES: Readonly<Record<string, readonly [string, ...string[]] | undefined>>;

const BLACKJACK_WITH_EXTRAS = 'blackjack-table:is([rules*=casino i],[coach])';

const requested = new Set<string>();
const address = (file: string): string => new URL(file, import.meta.url).href;

/** Fetches files side by side, so that none has to wait for its importer to arrive. */
function preload(files: readonly string[] = []): void {
  for (const file of files) {
    if (requested.has(file)) continue;
    requested.add(file);
    const link = document.createElement('link');
    link.rel = 'modulepreload';
    link.href = address(file);
    document.head.append(link);
  }
}

async function run(file: string | undefined): Promise<void> {
  if (!file) return;
  try {
    await import(address(file));
  } catch (error) {
    console.warn(`Fliperama couldn't load ${address(file)}`, error);
  }
}

function nearestLang(element: Element | undefined): string {
  if (!element) return '';
  const lang = element.closest('[lang]')?.getAttribute('lang');
  return lang ?? nearestLang((element.getRootNode() as ShadowRoot).host);
}

function inspect(element: Element): void {
  const { localName, shadowRoot } = element;
  const files = localName.includes('-') && FILES[localName];
  if (!files) {
    if (shadowRoot) discover(shadowRoot);
  } else if (!customElements.get(localName)) {
    preload(files);
    if (element.matches(BLACKJACK_WITH_EXTRAS)) preload(FILES['blackjack-extras']);
    // The language comes first, so that the game never flashes in English.
    void run(localeFile(nearestLang(element))).then(() => run(files[0]));
  }
}

const inspectWithin = (root: ParentNode): void => root.querySelectorAll('*').forEach(inspect);

const observer = new MutationObserver((records) => {
  for (const node of records.flatMap((record) => [...record.addedNodes])) {
    if (!(node instanceof Element)) continue;
    inspect(node);
    inspectWithin(node);
  }
});

/** Loads the games in a root, now and as they are added. Call it for a closed or late shadow root. */
export function discover(root: Document | ShadowRoot): void {
  observer.observe(root, { childList: true, subtree: true });
  inspectWithin(root);
}

localeRegistry.onWanted = (language) => void run(localeFile(language));
discover(document);
