import { Parser } from 'htmlparser2';

/** Names are without their prefix, which each program chooses for itself. */
export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: XmlElement[];
  text: string;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Visits the elements of some names as each closes, so that a long sheet is never held whole. */
export function eachElement(
  xml: string,
  names: readonly string[],
  visit: (element: XmlElement) => void,
): void {
  const open: XmlElement[] = [];
  new Parser(
    {
      onopentag(tag, written) {
        const name = localName(tag);
        if (open.length === 0 && !names.includes(name)) return;
        const attributes: Record<string, string> = {};
        for (const [key, value] of Object.entries(written)) attributes[localName(key)] = value;
        const element = { name, attributes, children: [], text: '' };
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      ontext(text) {
        const element = open.at(-1);
        if (element) element.text += text;
      },
      onclosetag() {
        const element = open.pop();
        if (element && open.length === 0) visit(element);
      },
    },
    { xmlMode: true },
  ).end(xml);
}

export function elementsOf(xml: string, name: string): XmlElement[] {
  const elements: XmlElement[] = [];
  eachElement(xml, [name], (element) => elements.push(element));
  return elements;
}

export const childOf = (element: XmlElement | undefined, name: string): XmlElement | undefined =>
  element?.children.find((child) => child.name === name);

export const isTrue = (value: string | undefined): boolean => value === '1' || value === 'true';

/** Whether a font has a switch such as `<b/>`, which some programs write as `<b val="0"/>`. */
export function hasSwitch(font: XmlElement | undefined, name: string): boolean {
  const setting = childOf(font, name);
  return setting !== undefined && isTrue(setting.attributes.val ?? '1');
}
