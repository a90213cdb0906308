import type { Deck, ReadOptions } from '../../../import/types.js';
import type { Reading } from '../../editing/intake.js';
import type { ContentKind } from '../../model/draft.js';
import type { TextKey, Wording } from '../../texts/wording.js';

/** What each part of the panel that shows a reading is given. */
export interface Context extends Reading {
  readonly wording: Wording;
  readonly kind: ContentKind;
  /** Reads the list again, with these options changed. */
  correct(change: ReadOptions): void;
}

/** Another sheet or separator gives other rows and columns, so what was said of these is dropped. */
export const AFRESH: ReadOptions = { columns: undefined, headingRow: undefined };

const MARK_NAMES: Readonly<Record<string, TextKey>> = {
  '\t': 'tab',
  ',': 'comma',
  ';': 'semicolon',
  ' - ': 'dash',
  ' ': 'space',
  '  ': 'spaces',
  '': 'noSeparator',
  '\n': 'lineBreak',
  '\n\n': 'emptyLine',
};

export function markName(mark: string, { text }: Wording): string {
  const name = Object.hasOwn(MARK_NAMES, mark) && MARK_NAMES[mark];
  return name ? text(name) : `“${mark.trim()}”`;
}

/** The first rows with something in them, by their numbers, less a file's lines of settings. */
export function firstRows(
  { rows, skipped }: Deck,
  from: number,
  count: number,
): [number, readonly string[]][] {
  const settings = new Set(
    skipped.filter(({ reason }) => reason === 'setting').map(({ row }) => row),
  );
  return rows
    .map((cells, index): [number, readonly string[]] => [index + 1, cells])
    .filter(([row, cells]) => row >= from && cells.some(Boolean) && !settings.has(row))
    .slice(0, count);
}
