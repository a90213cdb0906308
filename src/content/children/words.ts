import { emojiOf } from './pictures.js';
import type { RawFace, Reading } from './reading.js';
import { isElement, NOT_FACES } from './nodes.js';

export type Words = Pick<RawFace, 'text' | 'markup'>;

export const BLOCK = 'p, div, h1, h2, h3, h4, h5, h6, li, dt, dd, td, th, figcaption';
/** The last is the bullet that Word types before an item. */
export const UNREAD = `${NOT_FACES}, svg, audio, [style*="mso-list:Ignore"]`;
/** These change what the words say, where emphasis only changes how they look. */
export const NOTATION = 'sub, sup, ruby, math, span[style*=sub], span[style*=super]';

export const visible = (text: string): string => text.replace(/[\u200b\ufeff]/g, '');
export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

function plainText(node: Node): string {
  if (!isElement(node)) return node.nodeType === Node.TEXT_NODE ? (node as Text).data : '';
  if (node.matches(UNREAD)) return ' ';
  const text = emojiOf(node) ?? [...node.childNodes].map(plainText).join('');
  return node.matches(BLOCK) ? ` ${text} ` : text;
}

/** What these nodes of a face say. Emphasis is added once the rich reader is here; notation waits for it. */
export function readWords(face: Element, nodes: readonly Node[], reading: Reading): Words {
  if (!face.firstElementChild && !face.hasAttributes() && !/^su[bp]$/.test(face.localName)) {
    return { text: oneLine(visible(face.textContent)) };
  }
  const hasNotation =
    face.matches(NOTATION) || (face.firstElementChild && face.querySelector(NOTATION));
  const hasMarkup =
    face.firstElementChild && face.querySelector(':not(img, svg, svg *)') && !face.matches('svg');
  const rich = hasNotation ? reading.rich() : hasMarkup && reading.richIfHere();
  return rich
    ? rich.readMarkup(face, nodes)
    : { text: oneLine(visible(nodes.map(plainText).join(''))) };
}
