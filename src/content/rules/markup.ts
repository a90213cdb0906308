import { isObject } from '../../engine/json.js';

/** A face's words with their inline markup, as JSON. A string is always text. */
export type Markup = readonly (string | MarkupElement)[];

export interface MarkupElement {
  readonly tag: string;
  /** Only on MathML, and only those that change what a formula says. */
  readonly attributes?: Readonly<Record<string, string>>;
  readonly children?: Markup;
}

const HTML_TAG = /^(b|i|em|strong|sub|sup|br|ruby|rt)$/;
export const MATH_TAG =
  /^m(ath|[ino]|text|space|row|frac|sqrt|root|sub|sup|subsup|under|over|underover|multiscripts|prescripts|phantom|table|t[rd])$/;
const MATH_ATTRIBUTE = /^(mathvariant|linethickness|stretchy|accent|accentunder)$/;
const MATH_VALUE = /^[\w.-]{1,30}$/;
export const MAX_MARKUP_DEPTH = 24;

/** A copy of the markup, or `undefined` if it holds anything outside the fixed lists. */
export function parseMarkup(input: unknown, depth = 0): Markup | undefined {
  if (!Array.isArray(input) || depth > MAX_MARKUP_DEPTH) return undefined;
  const nodes = Array.from(input, (node: unknown) =>
    typeof node === 'string' ? node : parseElement(node, depth),
  );
  return nodes.every((node) => node !== undefined) ? nodes : undefined;
}

function parseElement(input: unknown, depth: number): MarkupElement | undefined {
  if (!isObject(input)) return undefined;
  const { tag, attributes = {}, children = [] } = input;
  if (typeof tag !== 'string' || !isObject(attributes)) return undefined;
  const entries = Object.entries(attributes);
  const isAllowed = MATH_TAG.test(tag)
    ? entries.every(isMathAttribute)
    : HTML_TAG.test(tag) && entries.length === 0;
  const inner = isAllowed && parseMarkup(children, depth + 1);
  if (!inner) return undefined;
  return {
    tag,
    ...(entries.length > 0 && { attributes: Object.fromEntries(entries as [string, string][]) }),
    ...(inner.length > 0 && { children: inner }),
  };
}

export const isMathAttribute = ([name, value]: readonly [string, unknown]): boolean =>
  MATH_ATTRIBUTE.test(name) && typeof value === 'string' && MATH_VALUE.test(value);

/** The markup's text. `spell` may word an element in its own way. */
export const markupText = (
  markup: Markup = [],
  spell?: (element: MarkupElement) => string | undefined,
): string =>
  markup
    .map((node) => {
      if (typeof node === 'string') return node;
      return node.tag === 'br' ? ' ' : (spell?.(node) ?? markupText(node.children, spell));
    })
    .join('');
