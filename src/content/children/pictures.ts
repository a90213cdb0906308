/** Where lazy loaders keep a picture's address while `src` holds a placeholder. */
const ADDRESSES = ['data-src', 'data-lazy-src', 'data-original', 'src'];
const SOURCE_SETS = ['data-srcset', 'data-lazy-srcset', 'srcset'];
/** An `svg` that only lends its shapes to others has none of these. */
const DRAWN = ':scope > :not(defs, symbol, style)';

/** The emoji that a picture stands for, as Twemoji and WordPress write them. */
export function emojiOf(node: Element): string | undefined {
  const alt = node.matches('img.emoji, img.wp-smiley') && node.getAttribute('alt');
  return alt && !/[a-z]/i.test(alt) ? alt : undefined;
}

const isPicture = (element: Element): boolean =>
  element.localName === 'svg'
    ? !element.querySelector('symbol, defs') || element.querySelector(DRAWN) !== null
    : !emojiOf(element);

/** The pictures that an element is or holds. Beside an `img`, an `svg` is an icon of the page's. */
export function picturesIn(element: Element): Element[] {
  if (element.matches('img, svg')) return [element].filter(isPicture);
  if (!element.firstElementChild) return [];
  const all = [...element.querySelectorAll('img, svg:not(svg *, mjx-container *, .katex *)')];
  const [first, ...others] = all.filter(isPicture);
  return first ? [first, ...others.filter((each) => each.localName === first.localName)] : [];
}

export const drawingAddress = (svg: Element): string =>
  `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;

export function pictureAddress(picture: Element): string | undefined {
  if (picture.localName === 'svg') return drawingAddress(picture);
  const first = (names: string[]): string | undefined =>
    names.map((name) => picture.getAttribute(name)?.trim()).find(Boolean);
  const address = first(ADDRESSES);
  if (address && !address.startsWith('data:')) return address;
  return first(SOURCE_SETS)?.split(/,?\s/)[0] ?? address;
}
