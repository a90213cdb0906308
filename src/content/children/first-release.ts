import { drawingAddress } from './pictures.js';
import { MARKED, type RawFace } from './reading.js';
import { isElement, NOT_FACES } from './nodes.js';
import { oneLine, visible } from './words.js';

const letters = (node: Node): string => {
  if (!isElement(node)) return node.nodeType === Node.TEXT_NODE ? (node as Text).data : '';
  return node.matches(`${NOT_FACES}, svg`) ? ' ' : [...node.childNodes].map(letters).join('');
};
const textOf = (node: Node): string => oneLine(visible(letters(node)));

/**
 * The faces that the first release made of some children, by which its saved games are recognised.
 * It knew no notation, lists or tables: each child was one face, with all the letters inside it.
 */
export const readAsFirstRelease = (parent: Element): RawFace[] =>
  [...parent.children].flatMap((child): RawFace[] => {
    if (child.matches(NOT_FACES)) return [];
    const isWrapper =
      (child.localName === 'p' || child.querySelectorAll('[data-pair]').length > 1) &&
      !child.matches(MARKED) &&
      [...child.childNodes].every((node) => isElement(node) || !textOf(node));
    if (isWrapper) return readAsFirstRelease(child);

    const find = (selector: string): Element | null =>
      child.matches(selector) ? child : child.querySelector(selector);
    const read = (name: string): string | undefined =>
      find(`[${name}]`)?.getAttribute(name) ?? undefined;
    const picture = find('img, svg');
    const text = textOf(child);
    const image = picture?.matches('svg') ? drawingAddress(picture) : picture?.getAttribute('src');
    const alt = read('alt') ?? read('aria-label') ?? picture?.querySelector('title')?.textContent;
    const data = ['id', 'pair', 'audio', 'weight'].map((name) => [name, read(`data-${name}`)]);
    return text || image ? [{ text, image, alt, ...Object.fromEntries(data) }] : [];
  });
