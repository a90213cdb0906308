// Writes HTML and XML in which an author's text stays text.
import { shieldValue } from './wordpress.js';

export type Attributes = Readonly<Record<string, string | number | undefined>>;

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};

const entity = (character: string): string =>
  ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;

/** Line breaks are escaped too, as editors make paragraphs of them. */
export const escapeText = (text: string): string => text.replace(/[&<>\r\n]/g, entity);

const escapeValue = (text: string): string => shieldValue(text.replace(/[&<>"\r\n]/g, entity));

/** An attribute that is `undefined` is left out, and an empty one stands alone. */
export function startTag(tag: string, attributes: Attributes = {}): string {
  const written = Object.entries(attributes).map(([name, value]) => {
    if (value === undefined) return '';
    return value === '' ? ` ${name}` : ` ${name}="${escapeValue(String(value))}"`;
  });
  return `<${tag}${written.join('')}>`;
}

/** @param content Markup, already escaped. */
export const element = (tag: string, attributes: Attributes, content = ''): string =>
  `${startTag(tag, attributes)}${content}</${tag}>`;

/** An element with each of its lines of markup indented. */
export const block = (tag: string, attributes: Attributes, lines: readonly string[]): string[] =>
  lines.length
    ? [startTag(tag, attributes), ...lines.map((line) => `  ${line}`), `</${tag}>`]
    : [element(tag, attributes)];
