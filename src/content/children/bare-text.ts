import { refuseContent } from '../rules/refusal.js';
import { SEPARATOR } from './lists.js';
import { quote, type Company, type RawFace, type Reading } from './reading.js';
import { oneLine } from './words.js';

/** A comma within a number, as in "10,000 points", divides nothing. */
const ENTRY = /(?:\d,(?=\d)|[^,;、，،])+/g;
const SENTENCE_END = /[.!?…:。！？]$/;

/**
 * Text that is in no element of its own. A line each, or one line with commas, is a list. A sentence
 * speaks of the game, and is left out with a notice. Anything less sure is refused.
 */
export function readBareText(
  lines: readonly string[],
  beside: Company,
  reading: Reading,
): RawFace[] {
  const entries = lines.flatMap((line) => line.match(ENTRY)?.map(oneLine) ?? []).filter(Boolean);
  const isSentence = lines.length < 3 && SENTENCE_END.test(entries.at(-1) ?? '');
  if (beside === 'structure' || (isSentence && entries.length === 1)) {
    noteLeftOut(lines[0]?.trim(), reading);
    return [];
  }
  const hasCommas = entries.length > lines.length;
  const isProse = isSentence && entries.some((entry) => entry.split(' ').length > 2);
  const mayBePairs = reading.pairs && (hasCommas || lines.some((line) => SEPARATOR.test(line)));
  if (beside === 'faces' || isProse || mayBePairs || (hasCommas && lines.length > 1)) {
    refuseContent('bareText', { text: oneLine(lines[0] ?? '').slice(0, 40) });
  }
  return entries.map((text) => ({ text }));
}

export function noteLeftOut(text: string | undefined, { notices }: Reading): void {
  notices.push(
    `The text ${quote(text)} is not read as a face: move it into the list, or out of the game.`,
  );
}
