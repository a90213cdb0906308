import type { DoubtParams } from '../../../import/problems.js';

/** The doubts whose own messages name what the builder calls otherwise, or doesn't offer. */
export const reading: Partial<Record<keyof DoubtParams, string>> = {
  encoding: 'If “{text}” in row {row} has wrong letters, choose its right spelling below.',
  'one-column':
    'There is only one column. Is each line’s match on the line under it? If both are on one line, say below where it is split.',
  'label-column':
    'Column {column}, with “{text}” in row {row}, only numbers or labels the rows, and was left out.',
  'guessed-column':
    'What column {column} holds was guessed from “{text}” in row {row}. Check it below.',
  'ambiguous-number':
    'The chance “{text}” in row {row} was read as {value}. Check it in the table.',
  'bad-weight': 'Row {row} was left out: its chance, “{text}”, isn’t a number from 0 to a million.',
  'missing-weight': 'Row {row} (“{text}”) has no chance, and so counts as 1.',
  'mixed-weights': 'The chance “{text}” in row {row} is among percentages, and was read as one.',
};
