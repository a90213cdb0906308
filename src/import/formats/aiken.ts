import { tidy, type Grid } from '../grid.js';
import { checkRows } from '../limits.js';
import { atRow, doubt } from '../problems.js';
import { AIKEN_CHOICE, AIKEN_KEY } from '../text/dialects.js';
import { toGrid, type Question } from './questions.js';

interface Written {
  readonly lines: string[];
  readonly choices: Map<string, string>;
  key?: string;
}

/** Reads Moodle's Aiken: a question, its lettered choices, and a line such as `ANSWER: B`. */
export function readAiken(text: string): Grid {
  const written: Written[] = [];
  for (const line of text.split('\n').map(tidy).filter(Boolean)) {
    const last = written.at(-1);
    const open = last?.key ? undefined : last;
    const [, letter = '', choice] = AIKEN_CHOICE.exec(line) ?? [];
    const key = AIKEN_KEY.exec(line)?.[1];
    if (open && choice && isNext(letter, open)) open.choices.set(letter.toUpperCase(), choice);
    else if (open?.choices.size && key) open.key = key.toUpperCase();
    else if (open?.choices.size === 0) open.lines.push(line);
    else checkRows(written.push({ lines: [line], choices: new Map() }));
  }
  // A title stands apart from the first question.
  const title = /^\s*(.+)\n\s*\n/.exec(text)?.[1];
  const hasTitle = title !== undefined && Number(written[0]?.lines.length) > 1;
  if (hasTitle) written[0]?.lines.shift();
  return { ...toGrid(written.map(toQuestion), 'aiken'), ...(hasTitle && { title: tidy(title) }) };
}

const isNext = (letter: string, { choices }: Written): boolean =>
  parseInt(letter, 36) - 10 === choices.size;

function toQuestion({ lines, choices, key = '' }: Written, index: number): Question {
  // The game deals the questions in an order of its own.
  const text = lines.join('\n').replace(new RegExp(`^${index + 1}[.)] +`), '');
  const answer = choices.get(key);
  if (!answer) return { front: { text }, fault: doubt('no-key', atRow(index, text)) };
  const wrong = [...choices].filter(([letter]) => letter !== key).map(([, text]) => ({ text }));
  return { front: { text }, back: { text: answer }, wrong };
}
