import { withoutBlanks } from '../../engine/json.js';
import { MAX_TEXT_LENGTH } from '../../engine/limits.js';
import type { RowFace } from '../../content/rules/items.js';
import { furtherOf, pairNamer, sidesOf } from '../../content/table/faces.js';
import type { Layout } from '../../content/table/layout.js';
import { rowWords, wordsOf, type Cell, type TableRow } from '../../content/table/rows.js';
import { isAbsolute } from '../grid.js';
import { atRow, doubt, type Doubt } from '../problems.js';
import type { DeckFace, ReadOptions } from '../types.js';
import { termsReader } from './prizes.js';
import { keyReader, withoutLetters } from './quiz.js';

const FORMULA_ERROR = /^(#(N\/[AD]|NV|DIV\/0!|[A-ZÉ]{3,7}[!?])|Err:5\d\d)$/;

/** Among words, a whole address of a picture is that picture. */
function toFace({ text = '', markup, image, alt, audio, lang, link }: Cell): DeckFace {
  const shown = link === 'Image' && isAbsolute(text) ? { image: text } : { text, markup, image };
  return withoutBlanks({ ...shown, alt: shown.image && alt, audio, lang });
}

/**
 * Gives a reader of each row's faces. A row that can't be played gives none, and adds a doubt.
 * @param allowsTwins Whether a row with one side is a card and its twin, and not a mistake.
 */
export function faceReader(
  table: Layout,
  options: ReadOptions,
  allowsTwins: boolean,
  doubts: Doubt[],
): (row: TableRow) => RowFace[] {
  const termsOf = termsReader(table, options, doubts);
  const rolesOf = keyReader(table, doubts);
  const namePair = pairNamer();
  const leaveOut = (reason: Doubt): [] => {
    doubts.push(reason);
    return [];
  };

  return (written) => {
    const row = withoutLetters(written, table);
    const layout = { ...table, roles: rolesOf(written) };
    const at = atRow(row.index, rowWords(row));
    const played = row.cells.filter((_, column) =>
      /^(?!ignored|note)./.test(layout.roles[column] ?? ''),
    );
    const sides = sidesOf(row, layout).map(toFace);
    const [front, back] = sides;
    if (sides.some(({ text = '' }) => text.length > MAX_TEXT_LENGTH)) {
      return leaveOut(doubt('too-long', { ...at, limit: MAX_TEXT_LENGTH }));
    }
    if (played.some((cell) => FORMULA_ERROR.test(wordsOf(cell))))
      return leaveOut(doubt('cell-error', at));
    if (!front) return leaveOut(doubt('no-words', at));
    for (const address of sides.flatMap(({ image, audio }) => [image, audio])) {
      if (address && !isAbsolute(address))
        doubts.push(doubt('relative-address', atRow(row.index, address)));
    }
    if (layout.kind !== 'pairs') {
      const terms = termsOf(row, front.text);
      return terms ? [withoutBlanks({ ...front, ...terms })] : [];
    }
    if (!back) {
      return allowsTwins
        ? sides
        : leaveOut(doubt(table.roles.includes('key') ? 'no-key' : 'one-side', at));
    }
    const pair = namePair(sides.map(wordsOf).find(Boolean) ?? `row ${at.row}`);
    const { wrong, ...others } = furtherOf(row, layout);
    const further = { ...others, ...(wrong && { wrong: wrong.map(toFace) }) };
    return [
      { ...front, pair, further },
      { ...back, pair },
    ];
  };
}
