import { refuse } from '../../engine/options.js';
import { readLines } from './lines.js';
import { childrenOf, hasInnerTab, readChild } from './read-children.js';
import { readData, readFace } from './read-face.js';
import { quote, within, type RawFace, type Reading } from './reading.js';
import { isElement } from './nodes.js';
import { readRows } from './rows.js';

const LIST = 'ul, ol';
/** What people type between a word and its meaning. It could as well be part of one face. */
export const SEPARATOR = /\s[-–—=→]\s|:\s/;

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

/** A list has no heading. */
const pairUp = (rows: readonly RawFace[][], reading: Reading): RawFace[] =>
  readRows(
    rows.map((cells, index) => ({ index, cells })),
    reading,
    { headingRow: null },
  );

function nestedRows(items: readonly Element[], around: RawFace, reading: Reading): RawFace[][] {
  const rows: RawFace[][] = [];
  for (const item of items) {
    // Editors put an inner list beside its item as often as inside it.
    const isBeside = item.matches(LIST);
    const nodes = isBeside ? [item] : [...item.childNodes];
    const lists = nodes.filter(isElement).filter((node) => node.matches(LIST));
    if (!isBeside || rows.length === 0) {
      const own = withoutLists(item, lists);
      const face = isBeside ? undefined : readFace(own, around, reading);
      rows.push(face ? [face] : []);
    }
    for (const list of lists) {
      if (list.querySelector(LIST))
        refuse(`item ${rows.length} has lists within lists: use a table`);
      rows.at(-1)?.push(...readList(list, within(item, around), { ...reading, notices: [] }));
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
  const rows: RawFace[][] = [];
  const read = (parent: Element, outside: RawFace): void => {
    const inside = within(parent, outside);
    for (const child of childrenOf(parent)) {
      if (child.localName === 'div') {
        read(child, { ...inside, ...readData((name) => child.getAttribute(name), reading) });
        continue;
      }
      if (child.localName === 'dt' || rows.length === 0) rows.push([]);
      const face = readFace(child, inside, reading);
      if (face) rows.at(-1)?.push(face);
    }
  };
  read(list, around);
  return pairUp(rows, reading);
}
