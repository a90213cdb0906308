import { addSoftHyphens, removeSoftHyphens } from './soft-hyphens.js';

/** Halving the range this often finds a size to within a fiftieth of it. */
const HALVINGS = 6;
/** Words that have size to spare give some of it up, to stand clear of the edges. */
const FILL = 0.8;
export const LINE_HEIGHT = 1.15;

/** The font sizes that a caption may take, in pixels. */
export interface SizeRange {
  readonly least: number;
  readonly most: number;
}

interface Fitting {
  readonly words: HTMLElement;
  readonly width: number;
  readonly height: number;
  low: number;
  high: number;
}

const wordsOf = (caption: Element): HTMLElement => caption.firstElementChild as HTMLElement;
const isTooWide = (caption: Element): boolean => wordsOf(caption).scrollWidth > caption.clientWidth;
const overflows = ({ words, width, height }: Fitting): boolean =>
  words.scrollWidth > width || words.offsetHeight > height;

/** Hyphenates the words that are wider than their captions. */
export function hyphenateCaptions(captions: readonly HTMLElement[]): void {
  for (const caption of captions) caption.classList.add('measured');
  // The browser knows best where a word breaks, if it has a dictionary for the language.
  const wide = captions.filter(isTooWide);
  for (const caption of wide) caption.classList.add('hyphenated');
  for (const caption of wide.filter(isTooWide)) addSoftHyphens(caption);
}

/**
 * Gives the words of each caption the largest size at which they fit it whole. Those that don't fit
 * at the least size are hyphenated, and failing that get the class `clipped` on their caption.
 * Each step is taken for all the captions at once, so that the page is laid out only a few times.
 */
export function fitCaptions(captions: readonly HTMLElement[], { least, most }: SizeRange): void {
  for (const caption of captions) {
    caption.className = 'caption measured';
    removeSoftHyphens(caption);
  }
  const fittings = captions.map((caption): Fitting => {
    const { clientWidth: width, clientHeight: height } = caption;
    const words = wordsOf(caption);
    // A lone emoji or number may fill the box, but words look best at much the same size.
    const high = words.matches('.brief')
      ? Math.min(0.8 * width, 0.72 * height)
      : Math.min(0.3 * width, 0.72 * height, most);
    return { words, width, height, low: least, high: Math.max(least, high) };
  });

  for (let step = 0; step < HALVINGS; step++) {
    const middle = ({ low, high }: Fitting): number => (step ? (low + high) / 2 : high);
    for (const each of fittings) each.words.style.fontSize = `${middle(each)}px`;
    for (const each of fittings) each[overflows(each) ? 'high' : 'low'] = middle(each);
  }
  for (const { words, low } of fittings) {
    words.style.fontSize = `${least + (low - least) * FILL}px`;
  }

  hyphenateCaptions(captions);

  for (const { words, height } of fittings.filter(overflows)) {
    words.parentElement?.classList.add('clipped');
    // The last line is left for the mark that says there is more.
    const lines = Math.floor(height / (least * LINE_HEIGHT) - 0.5);
    words.style.setProperty('--_lines', `${Math.max(1, lines)}`);
  }
}
