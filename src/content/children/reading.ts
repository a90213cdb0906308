import type { Further } from '../table/faces.js';
import type { Cell } from '../table/rows.js';

/** A face as the page wrote it, before the `faces` option has checked it. */
export interface RawFace extends Cell {
  readonly id?: string;
  readonly pair?: string;
  readonly weight?: string;
  /** On a row's first face. */
  readonly further?: Further;
}

/** What a game makes of its children. */
export interface ReadingOptions {
  /** Whether two faces can be a pair. If not, a row of a table is one face. */
  readonly pairs?: boolean;
  /** Further `data-` attributes to read, such as `code` for `data-code`. `facesOption` needs them too. */
  readonly ownFields?: readonly string[];
}

/** The part of the reader that plain children can do without, and so is loaded on demand. */
export interface RichReader {
  /** The faces of children among which is a table or a list. */
  readStructures(children: readonly Element[], around: RawFace, reading: Reading): RawFace[];
  /** The faces of lines that have tabs in them. */
  readLines(nodes: readonly Node[], around: RawFace, reading: Reading): RawFace[];
  readBareText(lines: readonly string[], beside: Company, reading: Reading): RawFace[];
  /** What these nodes of a face say, with their markup. */
  readMarkup(face: Element, nodes: readonly Node[]): Pick<RawFace, 'text' | 'markup'>;
}

/** What a bare text's parent holds beside it. */
export type Company = 'nothing' | 'faces' | 'structure';

/** One pass over a game's children. */
export interface Reading extends ReadingOptions {
  readonly host: Element;
  /** What the author should hear about a deck that is played all the same. */
  readonly notices: string[];
  namePair?: (words: string) => string;
  /** Abandons the pass if that part isn't here yet. */
  rich(): RichReader;
  /** Asks for it, but lets the pass go on without it. */
  richIfHere(): RichReader | undefined;
}

/** An element with one of these is a face, whatever is inside it. */
export const MARKED = '[data-pair], [data-id], [data-audio], [data-weight]';
/** Google Docs and Word each keep a tab in a span. */
export const TAB_SPAN = '.Apple-tab-span, [style*="mso-tab-count"]';

/** What an element hands down to the faces inside it. */
export const within = (element: Element, around: RawFace): RawFace => ({
  ...around,
  lang: element.getAttribute('lang') ?? around.lang,
  dir: element.getAttribute('dir') ?? around.dir,
});

/** The start of some words, to find them by in a message. */
export const quote = (words = ''): string => `"${words.slice(0, 40)}"`;
