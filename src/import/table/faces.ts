import { MAX_TEXT_LENGTH } from '../../engine/limits.js';
import { COLOR } from '../../games/fortune-wheel/rules/slices.js';
import { EMPTY_CELL, rowWords, type Cell, type Row } from '../grid.js';
import { atRow, doubt, type Doubt } from '../problems.js';
import type { Column, ColumnRole, DeckFace, DeckKind, ReadOptions } from '../types.js';
import { isAbsolute, isFormulaError, isImageFile, isTotal, outcomeOf } from './values.js';
import { weightReader } from './weights.js';

interface Plan extends Pick<ReadOptions, 'decimal'> {
  readonly kind: DeckKind;
  readonly columns: readonly Column[];
  /** Whether a row with one side is a card and its twin, and not a mistake. */
  readonly allowsTwins: boolean;
}

const withoutBlanks = (face: DeckFace): DeckFace =>
  Object.fromEntries(Object.entries(face).filter(([, value]) => value));

/** Turns rows into faces. A row that can't be played gives none, and adds a doubt. */
export class FaceMaker {
  readonly doubts: Doubt[] = [];
  readonly #plan: Plan;
  readonly #lastRow: Row | undefined;
  readonly #weightOf: ReturnType<typeof weightReader>;
  /** How often each pair's name has been used. */
  readonly #uses = new Map<string, number>();

  constructor(rows: readonly Row[], plan: Plan) {
    this.#plan = plan;
    this.#lastRow = rows.at(-1);
    this.#weightOf = weightReader(rows, this.#indexOf('weight'), plan.decimal, this.doubts);
  }

  facesOf(row: Row): DeckFace[] {
    const { kind, columns, allowsTwins } = this.#plan;
    const sides = (['front', 'back'] as const).slice(0, kind === 'pairs' ? 2 : 1);
    const faces = sides.flatMap((side) => this.#side(row, side) ?? []);
    const at = atRow(row.index, rowWords(row));
    if (faces.some(({ text = '' }) => text.length > MAX_TEXT_LENGTH)) {
      return this.#leaveOut(doubt('too-long', { ...at, limit: MAX_TEXT_LENGTH }));
    }
    const played = row.cells.filter((_, index) => columns[index]?.role !== 'ignored');
    if (played.some(({ text }) => isFormulaError(text)))
      return this.#leaveOut(doubt('cell-error', at));
    const [first] = faces;
    if (!first) return this.#leaveOut(doubt('no-words', at));
    if (kind !== 'pairs') return this.#withTerms(first, row);
    if (faces.length === 1) return allowsTwins ? faces : this.#leaveOut(doubt('one-side', at));
    const words = faces.map(({ text, alt }) => text ?? alt).find(Boolean);
    const pair = this.#unusedName(words ?? `row ${at.row}`);
    return faces.map((face) => ({ ...face, pair }));
  }

  #leaveOut(reason: Doubt): [] {
    this.doubts.push(reason);
    return [];
  }

  #indexOf(role: ColumnRole): number {
    return this.#plan.columns.findIndex((column) => column.role === role);
  }

  #cell(row: Row, role: ColumnRole): Cell {
    return row.cells[this.#indexOf(role)] ?? EMPTY_CELL;
  }

  #side(row: Row, side: 'front' | 'back'): DeckFace | undefined {
    const cell = this.#cell(row, side);
    const isPicture = isAbsolute(cell.text) && isImageFile(cell.text);
    const text = isPicture ? '' : cell.text;
    const image = this.#address(row, `${side}Image`) || (isPicture ? cell.text : cell.image);
    const audio = this.#address(row, `${side}Audio`) || cell.audio;
    if (!text && !image && !audio) return undefined;
    const lang = this.#plan.columns[this.#indexOf(side)]?.lang;
    const markup = text ? cell.markup : undefined;
    return withoutBlanks({ text, markup, image, alt: image && cell.alt, audio, lang });
  }

  #address(row: Row, role: ColumnRole): string {
    const { text } = this.#cell(row, role);
    if (text && !isAbsolute(text))
      this.doubts.push(doubt('relative-address', atRow(row.index, text)));
    return text;
  }

  #withTerms(face: DeckFace, row: Row): DeckFace[] {
    if (row === this.#lastRow && isTotal(face.text ?? '')) {
      return this.#leaveOut(doubt('total', atRow(row.index, rowWords(row))));
    }
    const weight = this.#weightOf(row);
    if (weight === null) return [];
    const result = this.#cell(row, 'outcome').text;
    const outcome = outcomeOf(result);
    if (result && !outcome) return this.#leaveOut(doubt('bad-outcome', atRow(row.index, result)));
    const paint = this.#cell(row, 'color').text;
    const color = COLOR.test(paint) ? paint : undefined;
    if (paint && !color) this.doubts.push(doubt('bad-color', atRow(row.index, paint)));
    return [withoutBlanks({ ...face, weight, code: this.#cell(row, 'code').text, outcome, color })];
  }

  /** A pair is named as a game names a table's rows: by its first words, numbered if they repeat. */
  #unusedName(words: string): string {
    const count = (this.#uses.get(words) ?? 0) + 1;
    this.#uses.set(words, count);
    return count === 1 ? words : this.#unusedName(`${words} (${count})`);
  }
}
