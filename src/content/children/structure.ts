import { noteLeftOut } from './bare-text.js';
import { readDescriptions, readList } from './lists.js';
import { holdsStructure, readChild, readChildren } from './read-children.js';
import { MARKED, within, type RawFace, type Reading } from './reading.js';
import { STRUCTURE } from './nodes.js';
import { readTable } from './table.js';

const TITLE = 'h1, h2, h3, h4, h5, h6, figcaption, caption';

/** The faces of children among which is a table or a list. Titles and prose around it aren't faces. */
export function readStructures(
  children: readonly Element[],
  around: RawFace,
  reading: Reading,
): RawFace[] {
  const structures = children.filter((child) => holdsStructure(child) && !isCardWithList(child));
  return children.flatMap((child) => {
    if (structures.includes(child)) return readStructure(child, around, reading);
    const faces = readChild(child, around, reading);
    const isProse =
      structures.length > 0 &&
      child.matches(`${TITLE}, p, div`) &&
      !child.matches(MARKED) &&
      !child.querySelector(MARKED) &&
      faces.every(({ image }) => !image);
    if (!isProse) return faces;
    if (faces[0] && !child.matches(TITLE)) noteLeftOut(faces[0].text, reading);
    return [];
  });
}

function readStructure(element: Element, around: RawFace, reading: Reading): RawFace[] {
  if (element.matches('ul, ol')) return readList(element, around, reading);
  if (element.matches('dl')) return readDescriptions(element, around, reading);
  // A table with another inside it only lays that one out.
  return element.matches('table') && !element.querySelector('table')
    ? readTable(element as HTMLTableElement, around, reading)
    : readChildren(element, within(element, around), reading);
}

/** One of several like children, each with words of its own over a list. */
function isCardWithList(element: Element): boolean {
  const length = (node: Element): number => node.textContent.replace(/\s/g, '').length;
  const list = element.matches(STRUCTURE) ? element : (element.querySelector(STRUCTURE) as Element);
  const isLike = (sibling: Element | null): boolean => sibling?.localName === element.localName;
  return (
    list.matches('ul, ol') &&
    !element.matches('tr, td') &&
    length(list) < length(element) &&
    (isLike(element.previousElementSibling) || isLike(element.nextElementSibling))
  );
}
