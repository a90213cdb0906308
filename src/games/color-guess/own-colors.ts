// What reading an author's colours needs of the page: its children, and its knowledge of CSS.
import type { ReactiveControllerHost } from 'lit';
import { isElement, NOT_FACES, TRANSLATED } from '../../content/children/nodes.js';
import type { Settings } from '../../engine/settings.js';
import {
  parseDeck,
  readEntry,
  readHex,
  splitAtCodes,
  splitEntries,
  type ToHex,
} from './rules/deck.js';

const UNREAD = `${NOT_FACES}, caption, thead`;
const EMPHASIS = ':is(b, strong, i, em, code):not([data-color], [slot])';
const NO_LIST = 'The children were ignored: they name no two colours, such as #e33 and teal.';

let brush: OffscreenCanvasRenderingContext2D | undefined;

/** Painting a pixel reads any notation that the browser knows. What it can't read stays transparent. */
const readCss: ToHex = (text) => {
  if (typeof OffscreenCanvas === 'undefined' || readHex(text)) return readHex(text);
  brush ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true }) ?? undefined;
  if (!brush) return undefined;
  brush.fillStyle = 'transparent';
  brush.fillStyle = text;
  // A browser that guards against fingerprinting blurs its pixels, but not this.
  if (readHex(brush.fillStyle)) return brush.fillStyle;
  brush.clearRect(0, 0, 1, 1);
  brush.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = brush.getImageData(0, 0, 1, 1).data;
  const digits = [red, green, blue].map((channel = 0) => channel.toString(16).padStart(2, '0'));
  return alpha === 255 ? `#${digits.join('')}` : undefined;
};

export const parseColors = (input: unknown): string[] | null => parseDeck(input, readCss);

/** A row of a table, an item of a list or an element with `data-color` is one colour. */
function entriesOf(element: Element): string[] {
  if (element.matches(UNREAD)) return [];
  const words = element.textContent.trim();
  const color = element.getAttribute('data-color');
  if (color) return [`${words}: ${color}`];
  if (!element.matches('tr, li') || element.querySelector('[data-color]'))
    return entriesIn(element);
  if (element.matches('li')) return splitAtCodes(words);
  const cells = [...element.children].map((cell) => cell.textContent.trim()).filter(Boolean);
  return element.querySelector('td') ? splitAtCodes(cells.join(': ')) : [];
}

/** Text runs on through emphasis, and stops at any other element. */
function entriesIn(parent: Element): string[] {
  const entries: string[] = [];
  let text = '';
  for (const node of parent.childNodes) {
    if (isElement(node) && !node.matches(EMPHASIS)) {
      entries.push(...splitEntries(text, readCss), ...entriesOf(node));
      text = '';
    } else if (node.nodeType !== Node.COMMENT_NODE) text += node.textContent;
  }
  return [...entries, ...splitEntries(text, readCss)];
}

/** Reads the host's children as its `colors`, now and whenever they change. */
export function watchColors(host: ReactiveControllerHost & HTMLElement, settings: Settings): void {
  // A server's stand-in for an element has no children to read.
  if (!host.children) return;

  function read(): void {
    const entries = entriesIn(host);
    const count = entries.filter((entry) => readEntry(entry, readCss)).length;
    // Anything else is what the page shows until the game has loaded.
    const isList = count > 1;
    const isDoubtful = !isList && count + entries.length > 1;
    settings.imply(
      { colors: isList ? entries : null },
      { notices: isDoubtful ? [{ code: 'content', message: NO_LIST, isNotice: true }] : [] },
    );
    host.requestUpdate();
  }

  function follow(records: MutationRecord[]): void {
    const isEdit = records.some(({ target, type }) => target !== host || type === 'childList');
    // A translator would turn "tomato" into no colour at all.
    if (isEdit && !host.querySelector(TRANSLATED)) read();
  }

  const observer = new MutationObserver(follow);
  observer.observe(host, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['data-color', 'hidden'],
  });
  settings.beforeRead = () => follow(observer.takeRecords());
  read();
}
