import { checkRows, MAX_ROWS } from '../limits.js';
import type { ReadOptions } from '../types.js';
import { DASH, INVENTED, listsSingles, withoutNumberCommas } from './separator.js';

const SAMPLE_LENGTH = 20_000;

/** Quizlet can put any mark between rows, and names are typed on one line with commas. */
export function guessRowSeparator(text: string, { kind, separator }: ReadOptions): string {
  const sample = text.slice(0, SAMPLE_LENGTH).trim();
  const lines = sample.split('\n').filter(Boolean);
  // An address has a mark of its own, which divides nothing.
  const invented = sample.match(INVENTED)?.filter((mark) => mark !== '://');
  const marks = [';', ...new Set(invented?.slice(0, 5)), '|'];
  if (sample.includes('\t')) {
    // Between two tabs are one row's end and the next one's start.
    const [first = '', ...between] = sample.split('\t').slice(0, -1);
    const isRagged = lines.length === 1 || lines.some((line) => line.split('\t').length !== 2);
    const divides = (mark: string): boolean =>
      !first.includes(mark) &&
      !first.includes('\n') &&
      between.every((part) => part.slice(part.lastIndexOf('\n') + 1).includes(mark)) &&
      (between.length > 1 ||
        between.some((part) => part.replaceAll(`${mark} `, '').includes(mark)));
    const found = isRagged && marks.find(divides);
    if (found) return found;
  }
  if (lines.length > 1) {
    const isEnded = lines.every(
      (line) => /[\t,][^;]*;$/.test(line) && line.indexOf(';') === line.length - 1,
    );
    return isEnded && separator !== ';' ? ';' : '\n';
  }
  const cellMarks = separator ? [separator] : [',', DASH, '=', ...marks.slice(1, -1)];
  const dividesPairs = (mark: string): boolean => {
    const rows = splitRows(sample, mark).filter((row) => row.trim());
    const holding = (inner: string): number => rows.filter((row) => row.includes(inner)).length;
    return cellMarks.some(
      (inner) =>
        inner !== mark && holding(inner) > Math.max(1, rows.length / 2) && rows[0]?.includes(inner),
    );
  };
  const betweenPairs = [...marks, ', '].find(dividesPairs);
  if (betweenPairs || !listsSingles(kind) || separator) return betweenPairs ?? '\n';
  // No game can be made of one name, so "Ana, Ben" is two. "Hat, 5" is a prize and its weight.
  const plain = withoutNumberCommas(sample, kind);
  const mark = ['\t', ';', ',', '、', '，', '،'].find((each) => plain.includes(each));
  const numbers = plain.split(mark ?? '\n').map((piece) => /^[\s\d.%]+$/.test(piece));
  if (!mark || (numbers[1] && !numbers[0])) return '\n';
  return mark === ',' && plain !== sample && plain.includes(', ') ? ', ' : mark;
}

/** A semicolon may also be within a definition: with a space that others lack, or before no tab. */
export function splitRows(text: string, mark: string): string[] {
  const pieces = text.split(mark === ';' && /;\S/.test(text) ? /;(?! )/ : mark, 2 * MAX_ROWS);
  checkRows(pieces.length / 2 + 1);
  if (mark !== ';') return pieces;
  const rows: string[] = [];
  const isTabbed = /\t[^\t]*;[^\t;]+\t/.test(text.slice(0, SAMPLE_LENGTH));
  for (const piece of pieces) {
    const goesOn = isTabbed && rows.length > 0 && piece.trim() && !piece.includes('\t');
    rows.push(goesOn ? `${rows.pop()};${piece}` : piece);
  }
  return rows;
}
