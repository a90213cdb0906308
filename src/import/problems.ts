import type { ColumnRole } from './options.js';

/** Rows and columns are counted from 1, as their author sees them. */
interface AtRow {
  readonly row: number;
  /** The words in question, cut short. */
  readonly text: string;
}

type Nothing = Record<string, never>;

/** Why nothing could be read, by code. */
export interface ErrorParams {
  empty: Nothing;
  'too-large': { readonly megabytes: number };
  'too-many-rows': { readonly limit: number };
  'too-many-columns': { readonly limit: number };
  'old-excel': Nothing;
  'other-spreadsheet': Nothing;
  pdf: Nothing;
  picture: Nothing;
  document: Nothing;
  'anki-package': Nothing;
  archive: Nothing;
  'other-h5p': { readonly library: string };
  'not-a-list': Nothing;
  damaged: Nothing;
  'unknown-encoding': { readonly encoding: string };
  'no-such-sheet': { readonly sheet: string; readonly sheets: readonly string[] };
  'bad-option': { readonly option: string };
}

/** What may have been misread or was left out, by code. */
export interface DoubtParams {
  encoding: AtRow & { readonly encoding: string; readonly others: readonly string[] };
  separator: AtRow & { readonly separator: string; readonly other: string };
  'split-once': AtRow;
  quotes: AtRow;
  'many-lines': AtRow;
  'joined-lines': AtRow;
  html: AtRow;
  'list-marks': AtRow & { readonly areKept: boolean };
  comment: AtRow;
  sheet: { readonly sheet: string; readonly others: readonly string[] };
  'other-lists': DoubtParams['sheet'];
  unformatted: AtRow;
  'hidden-row': AtRow;
  'cell-error': AtRow;
  'sheet-pictures': Nothing;
  title: AtRow;
  heading: AtRow;
  'maybe-heading': AtRow;
  'unused-column': AtRow & { readonly column: number };
  'label-column': AtRow & { readonly column: number };
  'guessed-column': AtRow & { readonly column: number; readonly role: ColumnRole };
  'one-column': Nothing;
  'paired-lines': AtRow;
  'one-side': AtRow;
  'no-key': AtRow;
  'ambiguous-key': AtRow;
  'other-question': AtRow & {
    readonly type: 'essay' | 'matching' | 'numerical' | 'description' | 'multiple-answer';
  };
  'bad-question': AtRow;
  'no-words': AtRow;
  cloze: AtRow;
  total: AtRow;
  'too-long': AtRow & { readonly limit: number };
  'missing-media': AtRow;
  'relative-address': AtRow;
  'ambiguous-number': AtRow & { readonly value: number };
  'bad-weight': AtRow;
  'missing-weight': AtRow;
  'mixed-weights': AtRow;
  'percent-total': { readonly total: number };
  'bad-outcome': AtRow;
  'bad-color': AtRow;
  'no-faces': Nothing;
  'too-many': { readonly count: number; readonly limit: number };
  'too-heavy': { readonly megabytes: number };
}

type Problem<Params> = {
  [Code in keyof Params]: {
    readonly code: Code;
    readonly params: Params[Code];
    /** In English. To word it in another language, use `code` and `params`. */
    readonly message: string;
  };
}[keyof Params];

export type Doubt = Problem<DoubtParams>;
export type DeckFailure = Problem<ErrorParams>;

type Messages<Params> = { readonly [Code in keyof Params]: (params: Params[Code]) => string };

const SAVE_AS = 'save it as .xlsx or CSV';
const list = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(', ');
const rowName = ({ row, text }: AtRow): string => `Row ${row} ("${text}")`;
const separatorName = (separator: string): string =>
  separator === '\t' ? 'tabs' : `"${separator}"`;

export const ERRORS: Messages<ErrorParams> = {
  empty: () => 'There is nothing to read. Paste a list, or choose a file that has one.',
  'too-large': ({ megabytes }) =>
    `This is over ${megabytes} MB, packed or unpacked. Copy only the list into a new file.`,
  'too-many-rows': ({ limit }) => `This has over ${limit} rows. Split it into shorter lists.`,
  'too-many-columns': ({ limit }) =>
    `This has over ${limit} columns. Put each pair or prize on a row of its own.`,
  'old-excel': () =>
    'This file has a password, or is in an old format such as .doc. Save it as .xlsx or .docx, with no password.',
  'other-spreadsheet': () =>
    `This spreadsheet is in another format, such as .numbers or .xlsb. Open it and ${SAVE_AS}.`,
  pdf: () => 'This is a PDF. Copy its list into a spreadsheet, and paste the cells.',
  picture: () => 'This is a picture, not a list. Type its words into a spreadsheet.',
  document: () =>
    "This kind of document can't be read. Open it, copy its table or list, and paste that.",
  'anki-package': () => 'This is an Anki package. In Anki, export "Notes in Plain Text" instead.',
  archive: () => 'This is a zip archive. Unpack it, and choose the list that is in it.',
  'other-h5p': ({ library }) =>
    `This H5P file holds ${library}. Choose one that holds a Memory Game, Dialog Cards or Flashcards.`,
  'not-a-list': () => `This isn't a list in plain text. Open it and ${SAVE_AS}.`,
  damaged: () => 'This file is damaged or incomplete. Save or download it again.',
  'unknown-encoding': ({ encoding }) =>
    `Text in the encoding ${encoding} can't be read. Save it as UTF-8.`,
  'no-such-sheet': ({ sheet, sheets }) =>
    `There is no sheet "${sheet}". Choose from ${list(sheets)}.`,
  'bad-option': ({ option }) => `The option "${option}" has a value that can't be used.`,
};

export const DOUBTS: Messages<DoubtParams> = {
  encoding: (at) =>
    `${rowName(at)} was read as ${at.encoding}. If its letters are wrong, choose another encoding, or save the file as UTF-8.`,
  separator: (at) =>
    `${rowName(at)} was ${at.separator ? `split at ${separatorName(at.separator)}` : 'kept whole'}, but could be split at ${separatorName(at.other)}. Choose the separator.`,
  'split-once': (at) =>
    `${rowName(at)} has more separators than other rows. All after its first was kept together.`,
  quotes: (at) =>
    `${rowName(at)} has a quotation mark that doesn't close its cell, so the row's marks were kept as text.`,
  'many-lines': (at) =>
    `${rowName(at)} has a quoted cell that seems to take in other rows. Check its quotation marks.`,
  'joined-lines': (at) => `${rowName(at)} has no separator, and was joined to the row above it.`,
  html: (at) => `${rowName(at)} seems to be written in HTML, and was kept as it is written.`,
  'list-marks': (at) =>
    `${rowName(at)} and others start with a number or a mark, which was ${at.areKept ? 'kept as part of their words' : "taken for the list's own and removed"}.`,
  comment: (at) => `${rowName(at)} is played, but may be a comment.`,
  sheet: ({ sheet, others }) => `The sheet "${sheet}" was read, and not ${list(others)}.`,
  'other-lists': ({ sheet, others }) => `The list "${sheet}" was read, and not ${list(others)}.`,
  unformatted: (at) =>
    `${rowName(at)} may look otherwise in the spreadsheet, as an .xls file is read without its formats. Check its numbers, or save it as .xlsx.`,
  'hidden-row': (at) => `${rowName(at)} is hidden in the spreadsheet, and was left out.`,
  'cell-error': (at) =>
    `${rowName(at)} has a formula with no result, and was left out. Fix it, and save the file again.`,
  'sheet-pictures': () => "The sheet's pictures weren't read. Give their addresses in a column.",
  title: (at) => `${rowName(at)} was taken for a title, and left out.`,
  heading: (at) => `${rowName(at)} was taken for the heading, and left out.`,
  'maybe-heading': (at) => `${rowName(at)} is played, but may be a heading.`,
  'unused-column': (at) =>
    `Column ${at.column} was left out, with "${at.text}" in row ${at.row}. Check that the right columns are played.`,
  'label-column': (at) =>
    `Column ${at.column}, with "${at.text}" in row ${at.row}, only numbers or labels the rows, and was left out. To show it, give it the same role as the column that it belongs with.`,
  'paired-lines': (at) =>
    `${rowName(at)} was paired with the line under it, and so on down the list.`,
  'no-key': (at) => `${rowName(at)} doesn't say which of its choices is right, and was left out.`,
  'ambiguous-key': (at) =>
    `${rowName(at)} has a key that was read as the right choice's place, but could be the answer itself. If it is, write each key as its choice's letter.`,
  'other-question': (at) =>
    `${rowName(at)} is of the type "${at.type}", which no game plays, and was left out.`,
  'bad-question': (at) =>
    `${rowName(at)} isn't written as GIFT requires, and was left out. Check its braces.`,
  'guessed-column': (at) =>
    `Column ${at.column}, with "${at.text}" in row ${at.row}, has no heading, and was taken for the ${at.role}.`,
  'one-column': () =>
    'Only one column was found, so each card is paired with a copy of itself. If the rows hold pairs, choose their separator, or pair each line with the next.',
  'one-side': (at) => `${rowName(at)} has nothing to pair with, and was left out.`,
  'no-words': (at) => `${rowName(at)} has no name or picture, and was left out.`,
  total: (at) => `${rowName(at)} was taken for the list's total, and left out.`,
  cloze: (at) => `${rowName(at)} is a cloze note, not a pair, and was left out.`,
  'too-long': (at) => `${rowName(at)} has a cell of over ${at.limit} characters, and was left out.`,
  'missing-media': (at) =>
    `Row ${at.row} names the picture or sound "${at.text}", which isn't in the file. Add it again.`,
  'relative-address': (at) =>
    `Row ${at.row} names the file "${at.text}", which must be put beside the game's page.`,
  'ambiguous-number': (at) =>
    `The weight "${at.text}" in row ${at.row} was read as ${at.value}. Write it with no thousands mark, or choose the decimal mark.`,
  'bad-weight': (at) =>
    `Row ${at.row} was left out: its weight, "${at.text}", isn't a number from 0 to a million.`,
  'missing-weight': (at) => `${rowName(at)} has no weight, and so counts as 1.`,
  'mixed-weights': (at) =>
    `The weight "${at.text}" in row ${at.row} is among percentages, and was read as one.`,
  'percent-total': ({ total }) =>
    `The chances add up to ${total}%, so each is scaled until they make 100%. To keep them as written, make them add up to 100, such as with a row that wins nothing.`,
  'bad-outcome': (at) => `Row ${at.row} was left out: "${at.text}" is neither win nor loss.`,
  'bad-color': (at) =>
    `The colour "${at.text}" in row ${at.row} was left out. Write one such as #e33.`,
  'no-faces': () => 'No row can be played. Check the heading row and the columns.',
  'too-many': ({ count, limit }) =>
    `There are ${count} rows to play, and a game takes at most ${limit}. Remove some.`,
  'too-heavy': ({ megabytes }) =>
    `The pictures and sounds take over ${megabytes} MB, which a game refuses. Make them smaller, or link to them.`,
};

/** Why `readDeck` read nothing. */
export class DeckError<Code extends keyof ErrorParams = keyof ErrorParams> extends Error {
  override readonly name = 'DeckError';
  readonly code: Code;
  readonly params: ErrorParams[Code];

  constructor(code: Code, params: ErrorParams[Code], options?: ErrorOptions) {
    super(ERRORS[code](params), options);
    this.code = code;
    this.params = params;
  }
}

/** Runs something that fails in ways of its own on a damaged file. */
export async function orDamaged<Result>(read: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (cause) {
    throw cause instanceof DeckError ? cause : new DeckError('damaged', {}, { cause });
  }
}

export const doubt = <Code extends keyof DoubtParams>(
  code: Code,
  params: DoubtParams[Code],
): Doubt => ({ code, params, message: DOUBTS[code](params) }) as Doubt;

const EXCERPT_LENGTH = 60;

/** Names the row at an index, with some of its words. */
export function atRow(index: number, words: string): AtRow {
  const letters = [
    ...words
      .slice(0, 4 * EXCERPT_LENGTH)
      .replace(/\s+/g, ' ')
      .trim(),
  ];
  const ending = letters.length > EXCERPT_LENGTH ? '…' : '';
  return { row: index + 1, text: letters.slice(0, EXCERPT_LENGTH).join('') + ending };
}
