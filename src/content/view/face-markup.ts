import { guard } from 'lit/directives/guard.js';
import { MATH_TAG, type Markup } from '../rules/markup.js';

const MATHML = 'http://www.w3.org/1998/Math/MathML';

/** Builds markup that `parseMarkup` has passed. No string in it is ever parsed as HTML. */
const build = (markup: Markup = []): (Node | string)[] =>
  markup.map((node) => {
    if (typeof node === 'string') return node;
    const element = MATH_TAG.test(node.tag)
      ? document.createElementNS(MATHML, node.tag)
      : document.createElement(node.tag);
    for (const [name, value] of Object.entries(node.attributes ?? {})) {
      element.setAttribute(name, value);
    }
    // A fraction is then drawn at full size, and not shrunk to sit in a line of prose.
    if (node.tag === 'math') element.setAttribute('displaystyle', 'true');
    element.append(...build(node.children));
    return element;
  });

const hasBold = (markup: Markup = []): boolean =>
  markup.some(
    (node) => typeof node !== 'string' && (/^(b|strong)$/.test(node.tag) || hasBold(node.children)),
  );

export const renderMarkup = (markup: Markup): unknown =>
  guard([markup], () => {
    const words = document.createElement('span');
    // Faces are bold, so a bold word shows only if the rest is lighter.
    if (hasBold(markup)) words.style.fontWeight = '400';
    words.append(...build(markup));
    return words;
  });
