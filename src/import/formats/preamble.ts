/** What the first lines of a text say about the rest: Excel's `sep=;`, and Anki's `#` lines. */
export interface Preamble {
  readonly lines: readonly string[];
  readonly isAnki: boolean;
  readonly separator?: string;
  readonly html?: boolean;
  /** The columns of tags, decks and the like, from 0. */
  readonly spareColumns: readonly number[];
}

const EXCEL = /^"?sep=(.)"?[\t,;]*$/i;
const ANKI =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)$/i;
const ANKI_SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);
/** Comes along when a list is copied from a chat or from Markdown. */
const CODE_FENCE = /^```\w*$/;
const MAX_LINES = 20;

export function readPreamble(text: string): Preamble {
  const top = text.split('\n', MAX_LINES);
  const end = top.findIndex((line) => ![EXCEL, ANKI, CODE_FENCE].some((kind) => kind.test(line)));
  const lines = end < 0 ? top : top.slice(0, end);
  const anki = new Map(
    lines.flatMap((line) => {
      const [, key, value = ''] = ANKI.exec(line) ?? [];
      return key ? [[key.toLowerCase(), value] as const] : [];
    }),
  );
  // A spreadsheet that saves the file again pads these lines with separators.
  const word = (key: string): string => /\w+/.exec(anki.get(key) ?? '')?.[0].toLowerCase() ?? '';
  const excel = lines.map((line) => EXCEL.exec(line)?.[1]).find(Boolean);
  return {
    lines,
    isAnki: anki.size > 0,
    separator: excel ?? ANKI_SEPARATORS.get(word('separator')) ?? anki.get('separator')?.[0],
    html: anki.has('html') ? word('html') === 'true' : undefined,
    spareColumns: [...anki.keys()]
      .filter((key) => key.endsWith(' column'))
      .map((key) => Number(word(key)) - 1),
  };
}
