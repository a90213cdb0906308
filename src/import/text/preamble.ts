import { DECORATION } from './marks.js';

/** What the first lines of a text say about the rest: Excel's `sep=;`, Anki's `#` lines or Markdown's front matter. */
export interface Preamble {
  readonly lines: readonly string[];
  readonly isAnki: boolean;
  readonly separator?: string;
  readonly html?: boolean;
  /** The line that names the columns, from 0. */
  readonly namesAt?: number;
  /** The columns of tags, decks and the like, from 0. */
  readonly spareColumns: readonly number[];
}

const EXCEL = /^"?sep=(.)"?[\t,;]*$/i;
const ANKI =
  /^"?#(separator|html|tags|columns|notetype|deck|if matches|match scope|(?:notetype|deck|tags|guid) column) ?:(.*)$/i;
const ANKI_SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);
const COMMENT_OR_BLANK = /^(#|[\s,;]*$)/;
const FRONT_MATTER =
  /^---\n(title|tags|aliases|date|created|author|layout):.*(\n.+){0,30}?\n---(?=\n)/;
const MAX_LINES = 40;

export function readPreamble(text: string): Preamble {
  const top = text.split('\n', MAX_LINES);
  const isSetting = (line: string): boolean =>
    [EXCEL, ANKI, DECORATION].some((kind) => kind.test(line));
  const end = top.findIndex((line) => !isSetting(line) && !COMMENT_OR_BLANK.test(line));
  const above = end < 0 ? top : top.slice(0, end);
  const settings = above.findLastIndex((line) => EXCEL.test(line) || ANKI.test(line)) + 1;
  const lines = FRONT_MATTER.exec(top.join('\n'))?.[0].split('\n') ?? above.slice(0, settings);
  const keys = lines.map((line) => ANKI.exec(line)?.[1]?.toLowerCase());
  const valueOf = (key: string): string => ANKI.exec(lines[keys.indexOf(key)] ?? '')?.[2] ?? '';
  // A spreadsheet that saves the file again pads these lines with separators.
  const word = (key: string): string => /\w+/.exec(valueOf(key))?.[0].toLowerCase() ?? '';
  const excel = lines.map((line) => EXCEL.exec(line)?.[1]).find(Boolean);
  return {
    lines,
    isAnki: keys.some(Boolean),
    separator: excel ?? ANKI_SEPARATORS.get(word('separator')) ?? valueOf('separator')[0],
    html: keys.includes('html') ? word('html') === 'true' : undefined,
    namesAt: keys.includes('columns') ? keys.indexOf('columns') : undefined,
    spareColumns: keys.flatMap((key) => (key?.endsWith(' column') ? Number(word(key)) - 1 : [])),
  };
}
