import { meaningsOf } from '../../content/table/heading-words.js';
import { tidy, type Grid } from '../grid.js';
import { checkRows } from '../limits.js';
import { atRow, doubt } from '../problems.js';
import { AIKEN_CHOICE, AIKEN_KEY, aikenLines } from '../text/dialects.js';
import { toGrid, type Question } from './questions.js';

const LABELLED = /^(\p{L}+) ?[:：]\s*(.+)/u;
const POINTS = /^p\p{L}+ ?: ?\d+$/iu;
/** "3." or "Question 3:", which mean nothing in a game that deals the questions in its own order. */
const NUMBER = /^(?:\p{L}+ ?)?(\d+)[.):]\s+/u;

interface Written {
  readonly lines: string[];
  readonly choices: Map<string, string>;
  key?: string;
  note?: string;
}

/** Reads Moodle's Aiken: a question, its lettered choices, and a line such as `ANSWER: B`. */
export function readAiken(text: string): Grid {
  const written: Written[] = [];
  for (const line of aikenLines(text)) {
    const last = written.at(-1);
    const open = last?.key ? undefined : last;
    const [, letter = '', choice] = AIKEN_CHOICE.exec(line) ?? [];
    const key = AIKEN_KEY.exec(line)?.[1];
    if (open && choice && isNext(letter, open)) open.choices.set(letter.toUpperCase(), choice);
    else if (open?.choices.size && key) open.key = key.toUpperCase();
    else if (open?.choices.size === 0) open.lines.push(line);
    else if (last?.key && noteIn(line)) last.note = noteIn(line);
    else if (!POINTS.test(line)) checkRows(written.push({ lines: [line], choices: new Map() }));
  }
  // A title stands apart from the first question.
  const title = /^\s*(.+)\n\s*\n/.exec(text)?.[1];
  const hasTitle = title !== undefined && Number(written[0]?.lines.length) > 1;
  if (hasTitle) written[0]?.lines.shift();
  const numbers = written.map(({ lines }) => Number(NUMBER.exec(lines.join('\n'))?.[1]));
  // A lone "3. Mai" is a date.
  const isCounted = (at: number): boolean =>
    [at + 1, Number(numbers[at - 1]) + 1, Number(numbers[at + 1]) - 1].some(
      (n) => n === numbers[at],
    );
  const questions = written.map((each, index) => toQuestion(each, index, isCounted(index)));
  return { ...toGrid(questions, 'aiken'), ...(hasTitle && { title: tidy(title) }) };
}

const isNext = (letter: string, { choices }: Written): boolean =>
  parseInt(letter, 36) - 10 === choices.size;

/** The words of a line such as "Explanation: …". */
function noteIn(line: string): string | undefined {
  const [, text, words] = LABELLED.exec(line) ?? [];
  return text && meaningsOf({ index: 0, cells: [{ text }] })[0]?.topic === 'note'
    ? words
    : undefined;
}

function toQuestion(
  { lines, choices, key = '', note }: Written,
  index: number,
  isCounted: boolean,
): Question {
  const text = lines.join('\n').replace(isCounted ? NUMBER : '', '');
  const answer = choices.get(key);
  if (!answer) return { front: { text }, fault: doubt('no-key', atRow(index, text)) };
  const wrong = [...choices].filter(([letter]) => letter !== key).map(([, text]) => ({ text }));
  return { front: { text }, back: { text: answer }, wrong, ...(note && { note: { text: note } }) };
}
