import { emojiOf, pictureAddress, picturesIn } from './pictures.js';
import { quote, type RawFace, type Reading } from './reading.js';
import { readWords, type Words } from './words.js';

const DATA_FIELDS = ['id', 'pair', 'audio', 'weight'];
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** The `data-` attributes that a face can have, by field. */
export function readData(
  attribute: (name: string) => string | null | undefined,
  { ownFields = [] }: Reading,
): RawFace {
  return Object.fromEntries(
    [...DATA_FIELDS, ...ownFields]
      .map((field) => [field, attribute(`data-${field}`)])
      .filter(([, value]) => value != null),
  );
}

/**
 * Reads an element as one face, or as none if it is empty.
 * @param nodes What the face says, if that is only a part of the element.
 */
export function readFace(
  element: Element,
  around: RawFace,
  reading: Reading,
  nodes: readonly Node[] = [element],
): RawFace | undefined {
  const written = readWords(element, nodes, reading);
  if (!element.firstElementChild && !element.hasAttributes()) {
    return written.text
      ? { ...around, ...written, dir: keptDirection(around.dir, written.text) }
      : undefined;
  }
  const emoji = loneEmoji(element, written.text);
  const [picture, another] = emoji ? [emoji] : picturesIn(element);
  const image = picture && pictureAddress(picture);
  const words: Words = emoji ? {} : written;
  // An editor may have wrapped the marked-up element in a link or in bold.
  const read = (name: string): string | undefined =>
    (element.hasAttribute(name)
      ? element
      : element.firstElementChild && element.querySelector(`[${name}]:not(.emoji, .wp-smiley)`)
    )?.getAttribute(name) ?? undefined;
  const alt = emoji
    ? written.text
    : (read('alt') ?? read('aria-label') ?? picture?.querySelector('title')?.textContent);
  const data = readData(read, reading);
  // A picture with a name but no address is a mistake to report, not debris.
  if (!words.text && !image && !(picture && alt) && !data.audio) return undefined;
  if (another) {
    reading.notices.push(`The face ${quote(words.text || alt)} shows only its first picture.`);
  }
  return {
    ...around,
    ...words,
    ...data,
    image,
    alt,
    lang: read('lang') ?? around.lang,
    dir: keptDirection(read('dir') ?? around.dir, words.text),
  };
}

/** Editors write `dir="ltr"` on everything, where it changes nothing. */
const keptDirection = (dir: string | undefined, text = ''): string | undefined =>
  dir && (dir.toLowerCase() === 'rtl' || RIGHT_TO_LEFT.test(text)) ? dir : undefined;

/**
 * A face that is one emoji keeps the page's picture of it, as the device may have no such glyph.
 * Older WordPress makes such pictures even where it is asked not to.
 */
function loneEmoji(element: Element, text: string | undefined): Element | undefined {
  const picture = element.localName === 'img' ? element : element.querySelector('img');
  const isKept = picture && text && emojiOf(picture) === text;
  return isKept && !element.closest('.wp-exclude-emoji') ? picture : undefined;
}
