import { markupText, type Markup, type MarkupElement } from '../rules/markup.js';
import { readMath, spell } from './notation.js';
import { emojiOf } from './pictures.js';
import { TAB_SPAN } from './reading.js';
import { isElement } from './nodes.js';
import { BLOCK, oneLine, UNREAD, visible, type Words } from './words.js';

const KEPT = /^(b|i|em|strong|sub|sup|ruby|rt)$/;
const EMPHASIS = /^(b|i|em|strong)$/;
/** Word processors write emphasis as styles. */
const STYLES = {
  sup: /vertical-align:\s*super/,
  sub: /vertical-align:\s*sub/,
  i: /font-style:\s*italic/,
  b: /font-weight:\s*(bold|[6-9]00)/,
};

export const BREAK: MarkupElement = { tag: 'br' };

const isBlank = (node: Markup[number]): boolean =>
  node === BREAK || (typeof node === 'string' && !node.trim());

const isBold = (node: Markup[number]): node is MarkupElement =>
  typeof node !== 'string' && (node.tag === 'b' || node.tag === 'strong');

/** The tags of the fixed list that an element stands for, innermost first. */
function inlineTags(name: string, style: string): string[] {
  const tags = Object.entries(STYLES).flatMap(([tag, rule]) => (rule.test(style) ? [tag] : []));
  // Google Docs wraps all that is copied in a `b` that isn't bold.
  const isKept = KEPT.test(name) && !/font-weight:\s*normal/.test(style);
  return [...new Set(isKept ? [...tags, name] : tags)];
}

/** Wraps an element's content in the tags that it stands for. Emphasis leaves breaks outside it. */
export function styled(content: Markup, name: string, style: string, isFace = false): Markup {
  return inlineTags(name, style).reduce((children, tag): Markup => {
    if (!EMPHASIS.test(tag)) return children.every(isBlank) ? children : [{ tag, children }];
    return children.map((child) => (isFace || isBlank(child) ? child : { tag, children: [child] }));
  }, content);
}

/**
 * A node's words, with only the markup of the fixed list. Breaks always come out at the top level.
 * @param face The element that is the face, whose own emphasis is no part of its words.
 */
export function readInline(node: Node, face?: Element): Markup {
  if (node.nodeType === Node.TEXT_NODE) return [visible((node as Text).data)];
  if (!isElement(node)) return [];
  const name = node.localName;
  const emoji = emojiOf(node);
  if (emoji) return [emoji];
  if (name === 'br') return [BREAK];
  if (node.matches(TAB_SPAN)) return ['\t'];
  if (name === 'rp') return [];
  if (node.matches(UNREAD)) return [' '];
  // KaTeX and MathJax keep the formula beside their drawing of it.
  const math = node.matches('.katex, mjx-container') ? node.querySelector('math') : node;
  if (math?.localName === 'math') return [readMath(math)];

  const content = [...node.childNodes].flatMap((child) => readInline(child));
  const children = styled(content, name, node.getAttribute('style') ?? '', node === face);
  return node.matches(BLOCK) ? [BREAK, ...children, BREAK] : children;
}

export const isAllBold = (markup: Markup): boolean =>
  markup.every((node) => isBlank(node) || isBold(node));

/** The `text` of a face, and its `markup` if plain text wouldn't show the same. */
export function toWords(written: Markup): Words {
  const text = oneLine(markupText(written, spell));
  // Faces are drawn in bold anyway.
  const markup = tidy(
    isAllBold(written)
      ? written.flatMap((node) => (isBold(node) ? (node.children ?? []) : [node]))
      : written,
  );
  return markup.some((node) => typeof node !== 'string') ? { text, markup } : { text };
}

export const readMarkup = (face: Element, nodes: readonly Node[]): Words =>
  toWords(nodes.flatMap((node) => readInline(node, face)));

/** Joins neighbouring texts, and drops the spaces and breaks that wouldn't show. */
function tidy(markup: Markup): Markup {
  const tidied: Markup[number][] = [];
  for (const node of markup.slice(0, markup.findLastIndex((each) => !isBlank(each)) + 1)) {
    const last = tidied.at(-1) ?? BREAK;
    if (isBlank(node) && last === BREAK) continue;
    if (typeof node !== 'string') tidied.push(node);
    else if (typeof last !== 'string') tidied.push(node.replace(/\s+/g, ' '));
    else tidied[tidied.length - 1] = (last + node).replace(/\s+/g, ' ');
  }
  return tidied;
}
