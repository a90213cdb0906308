import Papa from 'papaparse';
import type { DeckKind } from '../types.js';

/** Where two fit a text equally well, the earlier is used. */
const MARKS = ['|', ';', ','];
/** Typed between a word and its meaning. In a name or a prize, they are only punctuation. */
const TYPED = [' - ', ' – ', ' — ', ' = ', ': '];
const QUOTED_CELL = /(^|[\t|;,])"[^"]*(?:""[^"]*)*"(?=$|[\t|;,])/gm;
const SAMPLE_LENGTH = 100_000;

export interface SeparatorGuess {
  /** The empty text for a list of one column. */
  readonly separator: string;
  /** One that might be meant instead. */
  readonly other?: string;
}

/**
 * Asks Papa Parse for the separator. It judges by ten lines and gives up if one lacks it, so it is
 * shown the middle of the list, away from any title, without quoted prose and one-sided rows.
 */
export function guessSeparator(text: string, kind: DeckKind | undefined): SeparatorGuess {
  const all = ['\t', ...MARKS, ...(kind === 'singles' || kind === 'prizes' ? [] : TYPED)];
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(QUOTED_CELL, '$1cell')
    .replaceAll('"', '')
    .split('\n')
    .filter((line) => line.trim());
  const holding = (marks: readonly string[]): string[] =>
    lines.filter((line) => marks.some((mark) => line.includes(mark)));
  // Nobody types a tab as punctuation, so "go, went, gone" beside one is a single cell.
  const isTabbed = 2 * holding(['\t']).length >= holding(all).length;
  const candidates = isTabbed ? ['\t'] : all;
  const divided = holding(candidates);
  const margin = Math.min(Math.floor(divided.length / 3), 10);
  const sample = divided.slice(margin, divided.length - margin).slice(0, 10);
  const isInEach = (mark: string): boolean => sample.every((line) => line.includes(mark));
  const isInAny = (mark: string): boolean => sample.some((line) => line.includes(mark));

  const { errors, meta } = Papa.parse(sample.join('\n'), {
    delimitersToGuess: candidates,
    newline: '\n',
  });
  const isList = 2 * divided.length < lines.length && !isTabbed;
  if (errors.length > 0 || isList) return { separator: '', other: all.find(isInAny) };
  const separator = meta.delimiter;
  const toRival = holding([separator]).length + (isTabbed ? 1 : 0);
  const isRival = (mark: string): boolean =>
    mark !== separator && isInEach(mark) && holding([mark]).length >= toRival;
  return { separator, other: all.find(isRival) };
}
