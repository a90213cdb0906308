import { tidy, type Grid, type GridCell, type GridRow } from '../grid.js';
import { checkRows } from '../limits.js';
import { atRow, doubt, type Doubt } from '../problems.js';
import type { ReadOptions } from '../types.js';
import { ANSWER_LINE, readAnkiRow, readSettings, withoutFronts, withoutQuestion } from './anki.js';
import { joinLines } from './join-lines.js';
import { withoutListMarks } from './list-marks.js';
import {
  DECORATION,
  looksLikeMarkdown,
  MARKDOWN_TITLE,
  TABLE_RULE,
  withoutEmphasis,
  withoutLabels,
  withWordsAloneInBold,
} from './marks.js';
import { readPreamble } from './preamble.js';
import { guessRowSeparator, splitRows } from './row-separator.js';
import { DASH, guessSeparator } from './separator.js';
import { splitCells, type SplitRow } from './split-cells.js';

const HTML = /<br ?\/?>|<\/(b|i|u|div|span|p|su[bp])>|<img |&(nbsp|amp|lt|gt|quot);/i;
/** Stands for a line break within a row, until `tidy` makes it one again. */
const INNER_BREAK = '\u2028';
const OPEN_QUOTE = /(^|[\t,;])"[^"\n]*\n/m;
const SAMPLE_LINES = 200;
const SAMPLE_LINE_LENGTH = 2_000;

/** Reads a typed list, CSV, TSV, Markdown, or an export of Anki or Quizlet. */
export async function readDelimited(
  text: string,
  options: ReadOptions,
  loadHtmlReader: () => Promise<typeof plainCell>,
): Promise<Grid> {
  const preamble = readPreamble(text);
  const offset = preamble.lines.length;
  const rest = text.slice(preamble.lines.reduce((length, line) => length + line.length + 1, 0));
  const hasCards = ANSWER_LINE.test(rest);
  const isAnki = preamble.isAnki || hasCards;
  const rowSeparator = options.rowSeparator ?? (isAnki ? '\n' : guessRowSeparator(rest, options));
  const written = linesOf(rest, rowSeparator, offset);
  const keepsMarks = options.keepMarks ?? isAnki;
  // The lines within a quoted cell may be numbered too.
  const { lines: unlisted, unsure } =
    keepsMarks || OPEN_QUOTE.test(rest)
      ? { lines: written }
      : withoutListMarks(written.map(withWordsAloneInBold), options);
  const lines = keepsMarks ? written : withoutLabels(unlisted);
  const sample = lines.slice(0, SAMPLE_LINES).map((line) => line.slice(0, SAMPLE_LINE_LENGTH));
  const isMarkdown =
    !isAnki &&
    !keepsMarks &&
    (looksLikeMarkdown(sample) || lines.some((line, place) => line !== written[place]));
  const unmarked = isAnki ? withoutQuestion : isMarkdown ? withoutEmphasis : String;
  const body = lines.join('\n');

  // A file that was saved again may still name the separator that it once had.
  const named =
    preamble.separator && body.includes(preamble.separator) ? preamble.separator : undefined;
  const stated =
    options.separator ?? named ?? (sample.some((line) => TABLE_RULE.test(line)) ? '|' : undefined);
  const { separator, other } =
    stated === undefined ? guessSeparator(body, options.kind) : { separator: stated };
  const doubts: Doubt[] = [];
  if (unsure) {
    const { place, areKept } = unsure;
    doubts.push(doubt('list-marks', { ...atRow(offset + place, written[place] ?? ''), areKept }));
  }
  const rules = isAnki
    ? { splitOnce: options.splitOnce ?? false, quotes: options.quotes ?? true }
    : {};
  const split = splitCells(body, separator, { ...options, ...rules }, offset, doubts);

  const find = (test: (line: string) => boolean): ReturnType<typeof atRow> | undefined => {
    const found = split.find(({ line }) => test(line));
    return found && atRow(found.index, found.line);
  };
  const divisible = other && find((line) => line.includes(other === DASH ? other.trim() : other));
  if (divisible) doubts.push(doubt('separator', { ...divisible, separator, other }));
  const isHtml = options.html ?? (hasCards || preamble.html);
  const tagged = isHtml === undefined && find((line) => HTML.test(unmarked(line)));
  if (tagged) doubts.push(doubt('html', tagged));

  const readCell = isHtml ? await loadHtmlReader() : plainCell;
  const comments = new Set(
    preamble.isAnki
      ? split.filter(({ isHashed }) => isHashed)
      : unwantedComments(split, separator, options, doubts),
  );
  const rows = split.map((each, place): GridRow => {
    const { index, line } = each;
    if (comments.has(each) || isDrawn(line))
      return { index, cells: [plainCell(line)], skip: 'setting' };
    if (isTitle(each, separator)) {
      return {
        index,
        cells: [plainCell(withoutEmphasis(line.replace(MARKDOWN_TITLE, '')))],
        kind: 'title',
      };
    }
    const row = { index, cells: each.cells.map((cell) => readCell(unmarked(cell))) };
    if (isRule(split[place + 1]?.line)) return { ...row, kind: 'heading' };
    return isAnki || isHtml ? readAnkiRow(row, doubts) : row;
  });

  const mayGoOn = separator === '\t' && !isAnki ? undefined : false;
  const settings = readSettings(preamble, separator);
  return {
    source: { format: isAnki ? 'anki' : 'text', separator, rowSeparator },
    rows: [
      ...settings.rows,
      ...joinLines(isAnki ? withoutFronts(rows) : rows, options.joinLines ?? mayGoOn, doubts),
    ],
    doubts,
    known: settings.known,
  };
}

const plainCell = (text: string): GridCell => ({ text: tidy(text) });
const isRule = (line = ''): boolean => line.length < SAMPLE_LINE_LENGTH && TABLE_RULE.test(line);
const isDrawn = (line: string): boolean => isRule(line) || DECORATION.test(line);

/** In a CSV file, "# of legs,4" is a row like any other. */
const isTitle = ({ line, cells }: SplitRow, separator: string): boolean =>
  MARKDOWN_TITLE.test(line) && (cells.filter(Boolean).length === 1 || !/^[\t,;]$/.test(separator));

/** Anki skips "#moon,lua" even in a file with no settings, but others mean a hashtag, so the author is asked. */
function unwantedComments(
  rows: readonly SplitRow[],
  separator: string,
  { keepMarks }: ReadOptions,
  doubts: Doubt[],
): SplitRow[] {
  const hashed = rows.filter(
    (row) => row.isHashed && /^# ?\p{L}/u.test(row.line) && !isTitle(row, separator),
  );
  const [first] = hashed;
  if (!first || keepMarks || 2 * hashed.length > rows.length) return [];
  if (keepMarks === false) return hashed;
  doubts.push(doubt('comment', atRow(first.index, first.line)));
  return [];
}

function linesOf(text: string, rowSeparator: string, offset: number): string[] {
  if (rowSeparator === '\n') {
    const lines = text.split('\n');
    // Only a quoted cell can make one row of several lines.
    if (!text.includes('"')) checkRows(offset + lines.length);
    return lines;
  }
  const rows = splitRows(text, rowSeparator);
  return rows.map((row) => row.replace(/^\n+/, '').replaceAll('\n', INNER_BREAK));
}
