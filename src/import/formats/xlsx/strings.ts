import type { Markup } from '../../../content/rules/markup.js';
import { toWords } from '../../../content/children/inline.js';
import { tidy, type GridCell } from '../../grid.js';
import { childOf, hasSwitch, type XmlElement } from './xml.js';

/** What XML can't hold, such as a carriage return, is written as `_x000D_`. */
export const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

const textOf = (element: XmlElement): string => unescaped(childOf(element, 't')?.text ?? '');

function readRun(run: XmlElement): Markup[number] {
  const font = childOf(run, 'rPr');
  const shift = childOf(font, 'vertAlign')?.attributes.val;
  const tags = [
    shift === 'superscript' && 'sup',
    shift === 'subscript' && 'sub',
    hasSwitch(font, 'i') && 'i',
    hasSwitch(font, 'b') && 'b',
  ];
  return tags.reduce<Markup[number]>(
    (node, tag) => (tag ? { tag, children: [node] } : node),
    textOf(run).normalize(),
  );
}

/** A shared or inline string. Rich text keeps what a face can show, so that 2³ isn't read as 23. */
export function readString(item: XmlElement): GridCell {
  const runs = item.children.filter(({ name }) => name === 'r');
  const { text = '', markup } = toWords(runs.map(readRun));
  if (markup) return { text: tidy(text), markup };
  return { text: tidy([item, ...runs].map(textOf).join('')) };
}
