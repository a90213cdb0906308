import {
  isMathAttribute,
  markupText,
  MATH_TAG,
  MAX_MARKUP_DEPTH,
  type Markup,
  type MarkupElement,
} from '../rules/markup.js';
import { isElement } from './nodes.js';

const TOKEN = /^m([ino]|text|s)$/;
const UNSHOWN = /^(annotation|annotation-xml|script|style)$/;
const PLAIN = '0123456789+-−=()n';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ';
/** Raised letters that are read as part of their word, as in 1st and Mme. */
const ENDING = /^(st|nd|rd|th|er|re|ère|ème|me|lle|[ºª°®™])$/;

/** A formula, with only what MathML Core draws. Any other element of it becomes a row. */
export function readMath(element: Element, depth = 0): MarkupElement {
  const name = element.localName;
  const entries = [...element.attributes]
    .map(({ name, value }) => [name, value] as const)
    .filter(isMathAttribute);
  const isToken = TOKEN.test(name) || !element.firstElementChild || depth > MAX_MARKUP_DEPTH / 2;
  const text = isToken ? element.textContent.trim() : '';
  const parts = [...(isToken ? [] : element.childNodes)]
    .filter(isElement)
    .filter((child) => !UNSHOWN.test(child.localName))
    .map((child) => readMath(child, depth + 1));
  if (text && !TOKEN.test(name)) parts.push({ tag: 'mtext', children: [text] });
  const children = TOKEN.test(name) ? [text] : name === 'mfenced' ? fence(element, parts) : parts;
  return {
    tag: MATH_TAG.test(name) ? name : TOKEN.test(name) ? 'mtext' : 'mrow',
    ...(MATH_TAG.test(name) && { attributes: Object.fromEntries(entries) }),
    children,
  };
}

/** Word still writes brackets as `mfenced`, which browsers no longer draw. */
function fence(fenced: Element, parts: Markup): Markup {
  const operator = (name: string, fallback: string): MarkupElement => ({
    tag: 'mo',
    children: [fenced.getAttribute(name) ?? fallback],
  });
  const separated = parts.flatMap((part) => [operator('separators', ','), part]).slice(1);
  return [operator('open', '('), ...separated, operator('close', ')')];
}

const grouped = (text: string): string => (/^[\p{L}\p{N}.]*$/u.test(text) ? text : `(${text})`);

function shifted(text: string, forms: string, mark: string): string {
  const characters = [...text].map((character) => forms[PLAIN.indexOf(character)]);
  return characters.every(Boolean) ? characters.join('') : mark + grouped(text);
}

const raised = (text: string): string => (ENDING.test(text) ? text : shifted(text, RAISED, '^'));
const lowered = (text: string): string => shifted(text, LOWERED, '_');

/** Notation as one would type it on a line, so that 2³ is never named, said or matched as 23. */
export function spell({ tag, children = [] }: MarkupElement): string {
  const parts = children.map((child) => markupText([child], spell));
  const [first = '', second = '', third = ''] = parts;
  const whole = parts.join('');
  switch (tag) {
    case 'sup':
      return raised(whole.trim());
    case 'sub':
      return lowered(whole.trim());
    case 'rt':
      return `(${whole.trim()})`;
    case 'mfrac':
      return `${grouped(first)}/${grouped(second)}`;
    case 'msqrt':
      return `√${grouped(whole)}`;
    case 'mroot':
      return `${raised(second)}√${grouped(first)}`;
    case 'msup':
      return grouped(first) + raised(second);
    case 'msub':
    case 'munder':
      return first + lowered(second);
    case 'msubsup':
    case 'munderover':
      return first + lowered(second) + raised(third);
    case 'mtable':
      return parts.join('; ');
    case 'mtr':
      return parts.join(', ');
    case 'mphantom':
      return '';
    default:
      // A mixed number's fraction stands apart from its whole part.
      return parts.reduce(
        (text, part, index) =>
          (children[index] as MarkupElement).tag === 'mfrac' && /\d$/.test(text)
            ? `${text} ${part}`
            : text + part,
        '',
      );
  }
}
