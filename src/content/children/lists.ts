import { refuse } from '../../engine/options.js';
import { readLines } from './lines.js';
import { childrenOf, hasInnerTab, readChild } from './read-children.js';
import { readData, readFace } from './read-face.js';
import { isElement, quote, within, type RawFace, type Reading } from './reading.js';
import { pairUp, type Row } from './rows.js';

const LIST = 'ul, ol';
/** What people type between a word and its meaning. It could as well be part of one face. */
const SEPARATOR = /\s[-–—=→]\s|:\s/;

/** A list's faces: one an item, or a pair where each item has one more under it. */
export function readList(list: Element, around: RawFace, reading: Reading): RawFace[] {
  const inside = within(list, around);
  const items = childrenOf(list);
  if (list.querySelector(LIST)) return pairUp(nestedRows(items, inside, reading), reading);
  if (items.some((item) => hasInnerTab(item.textContent) && !item.querySelector('[data-pair]'))) {
    return readLines(items, inside, reading);
  }
  const faces = items.flatMap((item) => readChild(item, inside, reading));
  if (
    reading.pairs &&
    faces.length &&
    faces.every(({ text = '', pair }) => !pair && SEPARATOR.test(text))
  ) {
    reading.notices.push(
      `Each item, such as ${quote(faces[0]?.text)}, is one face. To make a pair of its halves, use a table.`,
    );
  }
  return faces;
}

function nestedRows(items: readonly Element[], around: RawFace, reading: Reading): Row[] {
  const rows: { name: string; cells: RawFace[] }[] = [];
  for (const item of items) {
    // Editors put an inner list beside its item as often as inside it.
    const isBeside = item.matches(LIST);
    const nodes = isBeside ? [item] : [...item.childNodes];
    const lists = nodes.filter(isElement).filter((node) => node.matches(LIST));
    if (!isBeside || rows.length === 0) {
      const own = withoutLists(item, lists);
      const face = isBeside ? undefined : readFace(own, around, reading);
      rows.push({ name: `item ${rows.length + 1}`, cells: face ? [face] : [] });
    }
    for (const list of lists) {
      if (list.querySelector(LIST))
        refuse(`item ${rows.length} has lists within lists: use a table`);
      rows.at(-1)?.cells.push(...readList(list, within(item, around), { ...reading, notices: [] }));
    }
  }
  return rows;
}

/** A copy of an item alone, in a document where its pictures don't load and nothing runs. */
function withoutLists(item: Element, lists: readonly Element[]): Element {
  if (lists.length === 0) return item;
  const copy = document.createElement('template').content.ownerDocument.importNode(item, true);
  for (const list of copy.querySelectorAll(LIST)) list.remove();
  return copy;
}

/** A `dl`'s faces: each term and its description are a pair. */
export function readDescriptions(list: Element, around: RawFace, reading: Reading): RawFace[] {
  const rows: { name: string; cells: (RawFace | undefined)[] }[] = [];
  const read = (parent: Element, outside: RawFace): void => {
    const inside = within(parent, outside);
    for (const child of childrenOf(parent)) {
      if (child.localName === 'div') {
        read(child, { ...inside, ...readData((name) => child.getAttribute(name), reading) });
        continue;
      }
      if (child.localName === 'dt' || rows.length === 0) {
        rows.push({ name: `term ${rows.length + 1}`, cells: [] });
      }
      rows.at(-1)?.cells.push(readFace(child, inside, reading));
    }
  };
  read(list, around);
  return pairUp(rows, reading);
}
