import type { Row } from '../model/draft.js';

/** A pair to a line, with ` = ` between its sides. */
export const pairs = (...lines: string[]): Row[] =>
  lines.map((line) => line.split(' = ').map((text) => ({ text })));

export const names = (list: string): Row[] => list.split(', ').map((text) => [{ text }]);

/** A prize with no code is a loss. */
export const prizes = (...lines: [text: string, weight: number, code?: string][]): Row[] =>
  lines.map(([text, weight, code]) => [
    { text, weight: `${weight}`, ...(code ? { code } : { outcome: 'loss' }) },
  ]);
