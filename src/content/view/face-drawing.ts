import { drawingAddress } from '../children/pictures.js';

/** What a page's styles commonly set on a drawing. All but the last two are inherited. */
const PAINT = [
  'color',
  'fill',
  'fill-opacity',
  'fill-rule',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-linecap',
  'stroke-linejoin',
  'stroke-dasharray',
  'font-family',
  'font-size',
  'font-weight',
  'text-anchor',
  'opacity',
  'stop-color',
];
const REFERENCE = /(?:href="|url\((?:&quot;|["'])?)#([^"'&)]+)/g;

/**
 * A drawing among the host's children is shown as a picture, which can't see the page. This gives
 * its address with the page's colours and the shapes that it borrows written in, or `undefined`
 * if it borrows one that isn't on the page.
 */
export function completeDrawing(host: Element, address: string): string | undefined {
  const svg = [...host.querySelectorAll('svg')].find((each) => drawingAddress(each) === address);
  if (!svg) return address;
  // A child that no slot takes has no styles to read.
  const slot = Object.assign(document.createElement('slot'), { hidden: true });
  host.shadowRoot?.append(slot);
  const copy = paintedCopy(svg);
  const isComplete = addBorrowed(copy, svg);
  // The text of a dark page would vanish on a card.
  if (isPale(copy.style.color) && copy.style.color === getComputedStyle(host).color) {
    copy.style.color = 'black';
  }
  slot.remove();
  return isComplete ? drawingAddress(copy) : undefined;
}

const isPale = (color: string): boolean =>
  (color.match(/[\d.]+/g) ?? []).slice(0, 3).every((channel) => Number(channel) > 160);

/** The copy lives in a document where nothing loads or runs. */
function paintedCopy<Drawn extends SVGElement>(original: Drawn): Drawn {
  const copy = document.createElement('template').content.ownerDocument.importNode(original, true);
  const copies = [copy, ...copy.querySelectorAll<SVGElement>('*')];
  [original, ...original.querySelectorAll('*')].forEach((element, index) => {
    const style = getComputedStyle(element);
    const isRoot = index === 0 && element.localName === 'svg';
    const inherited = isRoot ? undefined : getComputedStyle(element.parentElement ?? element);
    for (const name of PAINT) {
      const value = style.getPropertyValue(name);
      // Whatever is only inherited is left out, as a borrowed shape inherits from its borrower.
      const isOwn = element.hasAttribute(name) || value !== inherited?.getPropertyValue(name);
      if (!isOwn || /^currentcolor$/i.test(element.getAttribute(name) ?? '')) continue;
      copies[index]?.style?.setProperty(name, value.replace(/url\("[^#]*#/, 'url("#'));
    }
  });
  return copy;
}

/** Copies in the symbols and gradients that a drawing refers to. Returns whether all were found. */
function addBorrowed(copy: SVGSVGElement, original: SVGSVGElement): boolean {
  const page = original.getRootNode() as ParentNode;
  const defs = copy.appendChild(copy.ownerDocument.createElementNS(copy.namespaceURI, 'defs'));
  const pending: Element[] = [copy];
  for (const borrower of pending) {
    for (const [, id = ''] of borrower.outerHTML.matchAll(REFERENCE)) {
      const selector = `#${CSS.escape(id)}`;
      const lent = copy.querySelector(selector) ? null : page.querySelector(selector);
      if (!(lent instanceof SVGElement)) continue;
      pending.push(defs.appendChild(paintedCopy(lent)));
      const box = lent.closest('[viewBox]')?.getAttribute('viewBox');
      if (!box || copy.hasAttribute('viewBox')) continue;
      // A symbol brings its own origin.
      const size = box
        .trim()
        .split(/[\s,]+/)
        .slice(2)
        .join(' ');
      copy.setAttribute('viewBox', lent.localName === 'symbol' ? `0 0 ${size}` : box);
    }
  }
  return [...copy.querySelectorAll('use')].every(
    ({ href: { baseVal } }) =>
      baseVal.startsWith('#') && copy.querySelector(`#${CSS.escape(baseVal.slice(1))}`),
  );
}
