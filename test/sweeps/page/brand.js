// Finds what a strict brand fails to reach, from the computed style of everything that is drawn.

const [PLUM, ORCHID] = ['#1d0e1e', '#f29bf5'];
/** The hue of both, in degrees. No game has a colour of its own near it. */
const HUE = 297;
const TYPEFACE = 'serif';

export const STRICT_BRAND = `--fl-surface: ${PLUM}; --fl-accent: ${ORCHID}; --fl-right: ${ORCHID};
  --fl-wrong: white; --fl-font-family: ${TYPEFACE}; --fl-radius: 0px; color-scheme: dark`;

/** How far a colour may be from the brand's tints and shades, out of 255. Off-whites are within it. */
const TOLERANCE = 14;

/** Colours that carry meaning. Pictures and emoji have no colours in their styles, so need no entry. */
const EXEMPT = {
  'the colours to guess, and their channels, are the question':
    '.ball, .splash, .splash *, .ending-swatch, [style*=--_highlight], #rgb-color b',
  'hearts and diamonds are red': ':is(.suit-H, .suit-D) :not(.court, .court *)',
  'the parrots are pictures, which an author’s deck replaces': '.sky svg *',
  'an author chose this slice’s colour':
    '[part=slice]:not([style*=--_tone]), [part=slice]:not([style*=--_tone]) *',
};

const COLOR = /(?:rgba?|color|(?:ok)?l(?:ab|ch))\([^()]*\)/g;
const SIDES = ['Top', 'Right', 'Bottom', 'Left'];
const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

/** Its distance from the brand's hue on the colour wheel, at whose centre all greys lie. */
function strayOf(color) {
  context.clearRect(0, 0, 1, 1);
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
  const [x, y] = [red - (green + blue) / 2, ((green - blue) * Math.sqrt(3)) / 2];
  const turn = Math.atan2(y, x) - (HUE * Math.PI) / 180;
  return ((Math.hypot(x, y) * alpha) / 255) * (Math.cos(turn) > 0 ? Math.abs(Math.sin(turn)) : 1);
}

function* drawnIn(parent) {
  for (const element of (parent.shadowRoot ?? parent).children) {
    if (getComputedStyle(element).display === 'none') continue;
    yield element;
    yield* drawnIn(element);
  }
}

const hasWords = (element) =>
  [...element.childNodes].some((node) => node instanceof Text && node.data.trim());

function paintsOf(element, style, isWritten) {
  const isShape = element instanceof SVGGeometryElement || element instanceof SVGTextContentElement;
  return [
    'backgroundColor',
    'backgroundImage',
    'boxShadow',
    'filter',
    ...SIDES.filter((side) => style[`border${side}Width`] !== '0px').map(
      (side) => `border${side}Color`,
    ),
    ...(style.outlineStyle === 'none' ? [] : ['outlineColor']),
    ...(isShape ? ['fill', 'stroke'] : []),
    // Fireworks are painted in their canvas's colour.
    ...(isWritten || element.localName === 'canvas' ? ['color', 'textShadow'] : []),
  ];
}

function straysOf(element, pseudo) {
  const style = getComputedStyle(element, pseudo);
  if (pseudo && (style.content === 'none' || style.display === 'none')) return [];
  const isWritten = pseudo ? !['""', 'normal'].includes(style.content) : hasWords(element);
  const colors = paintsOf(element, style, isWritten).flatMap((paint) =>
    (style[paint].match(COLOR) ?? [])
      .filter((color) => strayOf(color) > TOLERANCE)
      .map((color) => `${paint} ${color}`),
  );
  // Only a browser's own typeface for mathematics can stretch a root or a bracket.
  const isOwnTypeface = isWritten && style.fontFamily !== TYPEFACE && !element.closest('math');
  const name = [element.localName, ...element.classList].join('.') + pseudo;
  return [...colors, ...(isOwnTypeface ? [`typeface ${style.fontFamily}`] : [])].map(
    (stray) => `${name} has the ${stray}`,
  );
}

export function findStrays(game) {
  const exempt = Object.values(EXEMPT).join();
  const strays = [...drawnIn(game)]
    .filter((element) => !element.matches(exempt))
    .flatMap((element) =>
      ['', '::before', '::after', ...(element.matches('dialog') ? ['::backdrop'] : [])].flatMap(
        (pseudo) => straysOf(element, pseudo),
      ),
    );
  return [...new Set(strays)];
}
