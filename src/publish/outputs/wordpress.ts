// WordPress rewrites the HTML of a post: quotes, dashes, smilies, shortcodes and even its own name.
// An entity is a poor shield, as its editors decode them whenever the post is opened again.
import { scriptJson } from '../page-data.js';

/** What it sets as typography or as a smiley, except within `<code>`. */
const RESET = /['"`]|\.\.\.|--|\dx\d|\(tm\)|(^|\s)(-(\s|$)|[:;]\S|8-?[O)])/;
/** The first letter of what it replaces anywhere. */
const REPLACED = /\[(?=\S)|W(?=ordpress)/g;

/** The class within which it leaves emoji as text. */
export const KEEPS_EMOJI = 'wp-exclude-emoji';

/** A face's markup, with tags that mean nothing to a game where WordPress would change its words. */
export function shieldFace(html: string): string {
  const parts = html.split(/(<[^>]*>)/);
  const isTag = (part: string): boolean => part.startsWith('<');
  const shielded = parts.map((part) => (isTag(part) ? part : part.replace(REPLACED, '$&<wbr>')));
  const isReset = parts.some((part) => !isTag(part) && RESET.test(part));
  // It makes paragraphs at these two tags, but knows them only in lower case.
  const whole = shielded.join('').replace(/<\/?(math|br)\b/g, (tag) => tag.toUpperCase());
  return isReset ? `<code>${whole}</code>` : whole;
}

/** An attribute's value, already escaped. Its quotes and dashes are safe as they are. */
export const shieldValue = (value: string): string =>
  value.replace(REPLACED, (letter) => `&#x${letter.charCodeAt(0).toString(16)};`);

const escapeUnit = (unit: string): string =>
  `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** JSON for a script. Some databases store an emoji as an entity, which a script can't read. */
export const shieldJson = (value: unknown): string =>
  scriptJson(value).replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, (text) =>
    text.replace(REPLACED, escapeUnit).replace(/[&>\ud800-\udfff]/g, escapeUnit),
  );
