import type { Face } from '../../content/rules/faces.js';
import type { Item } from '../../content/rules/items.js';
import type { GameSetup } from '../../publish/game-setup.js';
import { fileNameOf } from '../../publish/outputs/title.js';

type Cell = string | number | undefined;

/** What a spreadsheet would run as a formula, or change into a number, a date or a truth value. */
const NOT_TEXT = /^\s*[=+\-@'#]|\d|^(true|false|verdadeiro|falso)$/i;

/** A tab before it keeps a cell text in a spreadsheet, and the importer leaves the tab out. */
const quote = (text: string): string =>
  `"${NOT_TEXT.test(text) ? '\t' : ''}${text.replaceAll('"', '""')}"`;

/** CSV as the spreadsheets of a locale open it: with semicolons where a comma marks decimals. */
export function toCsv(table: readonly (readonly Cell[])[], locale: string): string {
  const hasDecimalComma = (0.5).toLocaleString(locale).includes(',');
  const write = (cell: Cell = ''): string =>
    typeof cell === 'string' ? quote(cell) : `${cell}`.replace('.', hasDecimalComma ? ',' : '.');
  const lines = table.map((cells) => `${cells.map(write).join(hasDecimalComma ? ';' : ',')}\r\n`);
  // Without the mark, Excel reads the file in an older encoding.
  return `\ufeff${lines.join('')}`;
}

export const csvFile = (
  table: readonly (readonly Cell[])[],
  locale: string,
  setup: GameSetup,
  ...subjects: string[]
): File =>
  new File([toCsv(table, locale)], `${[fileNameOf(setup), ...subjects].join('-')}.csv`, {
    type: 'text/csv',
  });

export type Heading =
  | 'prompt'
  | 'answer'
  | 'image'
  | 'audio'
  | 'weight'
  | 'code'
  | 'outcome'
  | 'color'
  | 'accept'
  | 'wrong'
  | 'note';

/** A list under its headings, less the columns that are empty. A cell has no room for an embedded picture or sound. */
export function toTable(items: readonly Item[], name: (heading: Heading) => string): Cell[][] {
  const address = (source?: string): Cell => (source?.startsWith('data:') ? undefined : source);
  const words = ({ text, alt }: Partial<Face> = {}): Cell => text ?? alt;
  const single = (heading: Heading, read: (item: Item) => Cell): Cell[][] => [
    [name(heading), ...items.map(read)],
  ];
  const several = (heading: Heading, read: (item: Item) => readonly Cell[] | undefined): Cell[][] =>
    Array.from({ length: Math.max(0, ...items.map((item) => read(item)?.length ?? 0)) }).flatMap(
      (_, index) => single(heading, (item) => read(item)?.[index]),
    );
  const isFilled = (cells: Cell[]): boolean => cells.slice(1).some((cell) => cell !== undefined);
  const sides = (['prompt', 'answer'] as const).flatMap((side) => [
    ...single(side, (item) => words(item[side])),
    ...single('image', (item) => address(item[side]?.image)),
    ...single('audio', (item) => address(item[side]?.audio)),
  ]);
  // Only its place tells whose a picture or a sound is, so pairs that have one keep all six columns.
  const keepsSides = items.some(
    ({ prompt, answer }) =>
      answer && [prompt.image, prompt.audio, answer.image, answer.audio].some(address),
  );
  const columns = [
    ...sides,
    ...(['weight', 'code', 'outcome', 'color'] as const).flatMap((field) =>
      single(field, ({ prompt }) => prompt[field]),
    ),
    ...several('accept', ({ accept }) => accept),
    ...several('wrong', ({ wrong }) => wrong?.map(words)),
    ...single('note', ({ note }) => note),
  ].filter((cells) => isFilled(cells) || (keepsSides && sides.includes(cells)));
  return Array.from({ length: items.length + 1 }, (_, row) => columns.map((cells) => cells[row]));
}
