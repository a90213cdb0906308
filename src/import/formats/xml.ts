import { Parser } from 'htmlparser2';

export type XmlNode = XmlElement | string;

/** Names are without their prefix, which each program chooses for itself. */
export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: XmlNode[];
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export const element = (
  name: string,
  children: XmlNode[] = [],
  attributes: XmlElement['attributes'] = {},
): XmlElement => ({ name, attributes, children });

/** A parser that builds the elements of some names, and all that is in an `open` one. */
function builder(
  xmlMode: boolean,
  open: XmlElement[],
  names: readonly string[] = [],
  visit?: (element: XmlElement) => void,
): Parser {
  return new Parser(
    {
      onopentag(tag, written) {
        const name = localName(tag);
        if (open.length === 0 && !names.includes(name)) return;
        const attributes: Record<string, string> = {};
        for (const [key, value] of Object.entries(written)) attributes[localName(key)] = value;
        const opened = element(name, [], attributes);
        open.at(-1)?.children.push(opened);
        open.push(opened);
      },
      ontext: (text) => open.at(-1)?.children.push(text),
      onclosetag() {
        const closed = open.pop();
        if (closed && open.length === 0) visit?.(closed);
      },
    },
    { xmlMode },
  );
}

/** Visits the elements of some names as each closes, so that a long sheet is never held whole. */
export const eachElement = (
  xml: string,
  names: readonly string[],
  visit: (element: XmlElement) => void,
): void => builder(true, [], names, visit).end(xml);

export function elementsOf(xml: string, name: string): XmlElement[] {
  const elements: XmlElement[] = [];
  eachElement(xml, [name], (each) => elements.push(each));
  return elements;
}

export function parseHtml(html: string): XmlElement {
  const root = element('div');
  builder(false, [root]).end(html);
  return root;
}

export const childrenOf = (parent: XmlElement | undefined, ...names: string[]): XmlElement[] =>
  (parent?.children ?? []).filter(
    (child): child is XmlElement => typeof child !== 'string' && names.includes(child.name),
  );

export const childOf = (parent: XmlElement | undefined, name: string): XmlElement | undefined =>
  childrenOf(parent, name)[0];

/** The outermost elements of a name, at any depth. */
export const descendantsOf = (parent: XmlElement, name: string): XmlElement[] =>
  parent.children.flatMap((child) => {
    if (typeof child === 'string') return [];
    return child.name === name ? [child] : descendantsOf(child, name);
  });

export const textOf = (node: XmlNode = ''): string =>
  typeof node === 'string' ? node : node.children.map(textOf).join('');

export const isTrue = (value: string | undefined): boolean => /^(1|true|on)$/.test(value ?? '');

/** Whether a font has a switch such as `<b/>`, which some programs write as `<b val="0"/>`. */
export function hasSwitch(font: XmlElement | undefined, name: string): boolean {
  const setting = childOf(font, name);
  return setting !== undefined && isTrue(setting.attributes.val ?? '1');
}
