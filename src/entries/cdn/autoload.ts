import { localeFile } from '../catalog/locale-file.js';
import { localeRegistry } from '../../language/locale-registry.js';
import { nearestLang } from '../../language/nearest-lang.js';
import { modulePreload } from '../../loading/module-preload.js';

interface Game {
  /** What its file in `together/` imports, or always asks for. */
  readonly imports: readonly string[];
  /**
   * Files that it is sure to ask for if a selector matches. Fetching them beside it saves a round trip.
   * A `*` marks one that is built again for each game that stands alone.
   */
  readonly preload: readonly (readonly [file: string, selector: string])[];
}

/** Written into the bundle by the build. */
declare const GAMES: Readonly<Record<string, Game>>;
/** Likewise: the tags of the building blocks. */
declare const BLOCKS: readonly string[];

const requested = new Set<string>();
/** The games found so far, each with whether it had the page to itself. */
const games = new Map<string, boolean>();
const address = (file: string): string => new URL(file, import.meta.url).href;

/** Fetches a file beside the others, so that it needn't wait for its importer to arrive. */
function preload(file: string): void {
  if (!requested.has(file)) document.head.append(modulePreload(address(file)));
  requested.add(file);
}

async function run(file: string | undefined): Promise<void> {
  if (!file) return;
  try {
    await import(address(file));
  } catch (error) {
    console.warn(`Fliperama couldn't load ${address(file)}`, error);
  }
}

function load(element: Element): void {
  const tag = element.localName;
  // A lone game is one file. Several come from `together/`, where they share Lit and the core.
  const isSharing = games.get(tag) === false;
  const folder = isSharing ? 'together/' : '';
  const { imports = [], preload: extras = [] } = GAMES[tag] ?? {};
  preload(`${folder}${tag}.js`);
  for (const [file, selector] of extras) {
    if (element.matches(selector) || element.querySelector(selector)) {
      preload(folder + file.replace('*', isSharing ? '' : `${tag}.`));
    }
  }
  if (isSharing) for (const file of imports) preload(folder + file);
  // The language comes first, so that the game never flashes in English.
  void run(localeFile(nearestLang(element))).then(() => run(`${folder}${tag}.js`));
}

/** The tags still to be loaded among some elements, and in their open shadow roots. */
function findWaiting(elements: Iterable<Element>): Element[] {
  return [...elements].flatMap((element) => {
    const { localName: tag, shadowRoot } = element;
    if (!Object.hasOwn(GAMES, tag) && !BLOCKS.includes(tag)) {
      return shadowRoot ? watch(shadowRoot) : [];
    }
    const isAsleep = element.parentElement?.closest('fl-popup:not([data-awake])');
    return isAsleep || customElements.get(tag) ? [] : element;
  });
}

function loadAll(elements: readonly Element[]): void {
  const tags = new Set(elements.map(({ localName }) => localName).filter((tag) => tag in GAMES));
  const isAlone = games.size === 0 && tags.size === 1;
  for (const tag of tags) games.set(tag, games.get(tag) ?? isAlone);
  elements.forEach(load);
}

const observer = new MutationObserver((records) => {
  const added = records
    .flatMap((record) => (record.attributeName ? record.target : [...record.addedNodes]))
    .flatMap((node) => (node instanceof Element ? [node, ...node.querySelectorAll('*')] : []));
  loadAll(findWaiting(added));
});

function watch(root: Document | ShadowRoot): Element[] {
  // A pop-up marks itself when it is about to open.
  observer.observe(root, { childList: true, subtree: true, attributeFilter: ['data-awake'] });
  return findWaiting(root.querySelectorAll('*'));
}

/** Loads the games in a root, now and as they are added. Call it for a closed or late shadow root. */
export function discover(root: Document | ShadowRoot): void {
  loadAll(watch(root));
}

localeRegistry.onWanted = (language) => void run(localeFile(language));
discover(document);
