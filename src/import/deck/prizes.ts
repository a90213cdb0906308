import { asWord } from '../../engine/options.js';
import type { Column } from '../../content/table/columns.js';
import { cellsOf } from '../../content/table/faces.js';
import type { Layout } from '../../content/table/layout.js';
import { isNumeric, rowWords, wordsOf, type TableRow } from '../../content/table/rows.js';
import { COLOR } from '../../content/rules/prize-fields.js';
import { atRow, doubt, type Doubt } from '../problems.js';
import type { ColumnRole, DeckFace, ReadOptions } from '../types.js';
import { weightReader } from './weights.js';

const TOTAL =
  /^((grand )?totals?|total geral|totale|totaal|sum|soma|suma|summe|gesamt|razem|toplam|合計|合计):?$/i;
const WIN =
  /^(win|wins|won|winner|yes|y|true|1|ganha|ganhou|vitória|sim|verdadeiro|gana|sí|si|verdadero|gagné|gagnant|oui|vrai|gewinn|ja|wahr|vincita|sì|vero|winst|waar|wygrana|tak|prawda|evet|doğru)$/;
const LOSS =
  /^(loss|lose|loses|lost|loser|no|n|false|0|perde|perdeu|perda|derrota|não|nao|falso|pierde|perdu|perdant|non|faux|niete|verlust|nein|falsch|perdita|verlies|nee|onwaar|przegrana|nie|fałsz|hayır|yanliş)$/;
const PART_OF_A_NAME = /^(\p{Ll}{1,3} )*[\p{Lu}\p{Lo}][\p{L}\p{M}'’ .-]*$/u;

function outcomeOf(text: string): 'win' | 'loss' | undefined {
  const word = asWord(text)?.replace(/[.!]$/, '') ?? '';
  return WIN.test(word) ? 'win' : LOSS.test(word) ? 'loss' : undefined;
}

/** What a column with no heading seems to hold, in a list of prizes or of people. */
export function guessRole({ cells, index }: Column, { roles }: Layout): ColumnRole | undefined {
  const holds = (test: (text: string) => unknown): boolean => cells.map(wordsOf).every(test);
  if (cells.every(isNumeric)) return 'weight';
  if (holds(outcomeOf)) return 'outcome';
  if (holds((text) => /^#[\da-f]{3,8}$/i.test(text))) return 'color';
  if (holds((text) => /^[A-Z\d_-]+$/.test(text))) return 'code';
  const followsName = roles[index - 1] === 'front';
  return followsName && holds((text) => PART_OF_A_NAME.test(text)) ? 'front' : undefined;
}

/** Gives a reader of a prize's terms. It gives none, and adds a doubt, if the row can't be played. */
export function termsReader(
  layout: Layout,
  { decimal }: ReadOptions,
  doubts: Doubt[],
): (row: TableRow, name?: string) => DeckFace | undefined {
  const weightOf = weightReader(layout.body, layout.roles.indexOf('weight'), decimal, doubts);
  return (row, name = '') => {
    const textOf = (role: ColumnRole): string => wordsOf(cellsOf(row, role, layout)[0]);
    const report = (code: 'total' | 'bad-outcome' | 'bad-color', words: string): undefined =>
      void doubts.push(doubt(code, atRow(row.index, words)));
    if (row === layout.body.at(-1) && TOTAL.test(name)) return report('total', rowWords(row));
    const weight = weightOf(row);
    if (weight === null) return undefined;
    const [result, paint] = [textOf('outcome'), textOf('color')];
    const outcome = outcomeOf(result);
    if (result && !outcome) return report('bad-outcome', result);
    const color = !paint || COLOR.test(paint) ? paint : report('bad-color', paint);
    return { weight, code: textOf('code'), outcome, color };
  };
}
