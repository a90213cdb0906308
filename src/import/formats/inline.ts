// The words of a cell or a line of HTML. Word's and LibreOffice's XML is put into HTML's terms first.
import { BREAK, isAllBold, styled, toWords } from '../../content/children/inline.js';
import { MATH_TAG, parseMarkup, type Markup } from '../../content/rules/markup.js';
import { tidy, type GridCell } from '../grid.js';
import { childOf, descendantsOf, parseHtml, type XmlElement, type XmlNode } from './xml.js';

export const BLOCK = /^(br|hr|p|div|li|d[ltd]|t[rdh]|table|caption|h[1-6]|blockquote|pre)$/;
const UNSHOWN = /^(head|title|script|style|template|svg|audio|rp|annotation(-xml)?)$/;
/** The last is the bullet that Word types before an item. */
const HIDING = /display:\s*none|mso-list:\s*ignore/i;

export const isShown = ({ name, attributes: { style = '', hidden } }: XmlElement): boolean =>
  !UNSHOWN.test(name) && !HIDING.test(style) && hidden === undefined;

/** A run of spaces may divide a line, unless it only indents the HTML. */
const asTyped = (text: string): string =>
  text.normalize().replace(/\s+/g, (space) => (/[\t\n]/.test(space) ? ' ' : space));

export function markupOf(node: XmlNode): Markup {
  if (typeof node === 'string') return [asTyped(node)];
  const {
    name,
    attributes: { style = '', class: className },
  } = node;
  if (!isShown(node)) return [];
  if (name === 'tab' || className === 'Apple-tab-span' || style.includes('mso-tab-count'))
    return ['\t'];
  // KaTeX keeps the formula beside its drawing of it.
  if (className === 'katex-html') return [];
  if (name === 'br' || name === 'hr') return [BREAK];
  const children = node.children.flatMap(markupOf);
  if (MATH_TAG.test(name)) {
    return [{ tag: name, children: children.filter((child) => child !== ' ') }];
  }
  const words = styled(children, name, style);
  return BLOCK.test(name) ? [BREAK, ...words, BREAK] : words;
}

/** An element's words, with the markup that a face may have, and its first picture and sound. */
export function cellOf(cell: XmlElement): GridCell {
  const written = markupOf(cell);
  const { text = '', markup } = toWords(written);
  const { src: image, alt } = descendantsOf(cell, 'img')[0]?.attributes ?? {};
  const [player] = descendantsOf(cell, 'audio');
  const audio = player?.attributes.src ?? childOf(player, 'source')?.attributes.src;
  return {
    text: tidy(text),
    markup: markup && parseMarkup(markup),
    isBold: !image && isAllBold(written),
    ...(image && { image, alt }),
    ...(audio && { audio }),
  };
}

export const readHtmlCell = (html: string): GridCell => cellOf(parseHtml(html));
