import type { Grid } from '../grid.js';
import { atMost, checkRows, MAX_COLUMNS, MAX_ROWS } from '../limits.js';
import { DeckError, orDamaged } from '../problems.js';
import { isHtml } from '../text/dialects.js';
import type { ReadOptions } from '../types.js';
import { readLines } from './lines.js';

/** Control characters, which only a binary file has, or the start of a web page, XML or JSON. */
const NOT_A_LIST =
  // eslint-disable-next-line no-control-regex
  /[\0-\x08\x0e-\x19]|^\s*(<(\?xml|!doctype|html)[^\t\n]*(\n|$)|(\[\s*)?\{\s*"|\[\s*\[)/i;
/** A question, or a row of HTML, takes several lines. */
const MAX_LINES_A_ROW = 30;
/** The last is the mark that DOS ended a file with. */
// eslint-disable-next-line no-control-regex
const FILLER = /^[\r\n\t ,;\x1a]+$/;

/** Reads a paste, or the text of a file. */
export async function readText(written: string, options: ReadOptions): Promise<Grid> {
  const filled = withoutEmptyEnd(written.replace(/^\ufeff/, ''));
  checkRows(atMost(MAX_ROWS * MAX_LINES_A_ROW + 1, filled.matchAll(/\r\n?|\n/g)) / MAX_LINES_A_ROW);
  const text = filled.replace(/\r\n?/g, '\n').replace(/[\u00a0\u202f]/g, ' ');
  if (isHtml(text)) {
    const { readHtml } = await import('./document.js');
    return orDamaged(() => readHtml(text, options));
  }
  if (NOT_A_LIST.test(text)) throw new DeckError('not-a-list', {});
  return readLines(text, options);
}

/** Spreadsheets may save thousands of rows of bare separators under a list. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  for (const step of [4096, 1]) {
    while (end >= step && FILLER.test(text.slice(end - step, end))) end -= step;
  }
  if (end === 0) throw new DeckError('empty', {});
  return text.slice(0, end) + /^[\t ,;]*/.exec(text.slice(end, end + MAX_COLUMNS))?.[0];
}
