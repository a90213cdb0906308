import { spell } from '../../content/children/notation.js';
import { markupText } from '../../content/rules/markup.js';
import type { Grid } from '../grid.js';
import type { ReadOptions } from '../types.js';
import { checkLength, readDocument } from './document.js';
import { markupOf } from './inline.js';
import { mainPartOf, styleOf } from './office.js';
import {
  childOf,
  descendantsOf,
  element,
  elementsOf,
  textOf,
  type XmlElement,
  type XmlNode,
} from './xml.js';
import type { Archive } from './archive.js';

/** Settings, what was deleted under "Track changes", and a drawing's copy for older programs. */
const UNREAD = /Pr$|^(del|moveFrom|Fallback)$/;
/** The elements that HTML or MathML has under another name. */
const RENAMED: Readonly<Record<string, string>> = {
  tbl: 'table',
  tr: 'tr',
  br: 'br',
  cr: 'br',
  tab: 'tab',
  rt: 'rt',
  sup: 'sup',
  sub: 'sub',
  deg: 'sup',
  f: 'mfrac',
  num: 'mrow',
  den: 'mrow',
};

const settingOf = (parent: XmlElement | undefined, name: string): string | undefined =>
  childOf(parent, name)?.attributes.val;

/** Reads a Word document, by putting it into HTML's terms. */
export function readDocx(archive: Archive, options: ReadOptions): Promise<Grid> {
  const { xml, links, linked } = mainPartOf(archive);
  checkLength(xml);
  // A style's id is in its author's language, and its name in English.
  const styleNames = new Map(
    elementsOf(linked('styles'), 'style').map((style) => [
      style.attributes.styleId,
      settingOf(style, 'name'),
    ]),
  );

  function paragraphTag(settings: XmlElement | undefined): string {
    const style = styleNames.get(settingOf(settings, 'pStyle')) ?? '';
    if (/^(heading|(sub)?title)/i.test(style)) return 'h1';
    return childOf(settings, 'numPr') || /^list/i.test(style) ? 'li' : 'p';
  }

  function picture(drawing: XmlElement): XmlNode[] {
    const [blip] = descendantsOf(drawing, 'blip');
    const path = links.find(({ id }) => id === blip?.attributes.embed)?.path;
    const alt = descendantsOf(drawing, 'docPr')[0]?.attributes.descr;
    return path ? [element('img', [], { src: archive.addressOf(path) ?? path, alt })] : [];
  }

  function toHtml(node: XmlNode): XmlNode[] {
    if (typeof node === 'string' || UNREAD.test(node.name)) return [];
    const { name } = node;
    if (name === 't') return [textOf(node)];
    const children = node.children.flatMap(toHtml);
    const settings = childOf(node, `${name}Pr`);
    switch (name) {
      case 'r':
        return [element('span', children, { style: styleOf(node) })];
      case 'p':
        return [element(paragraphTag(settings), children)];
      case 'tc': {
        const isMerged = childOf(settings, 'vMerge') && settingOf(settings, 'vMerge') !== 'restart';
        return [
          element('td', children, {
            colspan: settingOf(settings, 'gridSpan'),
            continues: isMerged ? 'yes' : undefined,
          }),
        ];
      }
      case 'drawing':
        return [...picture(node), ...children];
      case 'noBreakHyphen':
        return ['-'];
      case 'ruby':
        return [element('ruby', children.reverse())];
      case 'd':
        return ['(', ...children, ')'];
      case 'rad':
        return [...children.slice(0, 1), element('msqrt', children.slice(1))];
      case 'oMath':
        return [markupText(children.flatMap(markupOf), spell)];
      default:
        return RENAMED[name] ? [element(RENAMED[name], children)] : children;
    }
  }
  return readDocument(element('div', elementsOf(xml, 'body').flatMap(toHtml)), 'docx', options);
}
