import { parse, type GIFTQuestion, type TextChoice, type TextFormat } from 'gift-pegjs';
import { format } from 'numfmt';
import { tidy, withMediaAtHand, type Grid, type GridCell } from '../grid.js';
import { checkRows } from '../limits.js';
import { atRow, doubt, type Doubt } from '../problems.js';
import { giftBlocks } from '../text/dialects.js';
import { withoutEmphasis } from '../text/marks.js';
import type { ReadOptions } from '../types.js';
import { readHtmlCell } from './inline.js';
import { toGrid, type Question } from './questions.js';

/** The parser is slow over a long text, and no card could show it. */
const MAX_QUESTION_LENGTH = 20_000;
const OTHER_TYPES = {
  Essay: 'essay',
  Matching: 'matching',
  Numerical: 'numerical',
  Description: 'description',
} as const;

/** Reads Moodle's GIFT. One bad question stops its parser, so each is given to it alone. */
export function readGift(text: string, { locale }: ReadOptions): Grid {
  const blocks = giftBlocks(text);
  checkRows(blocks.length);
  const doubts: Doubt[] = [];
  const questions = blocks.map((block, index): Question => {
    const toCell = (words: TextFormat): GridCell =>
      withMediaAtHand(readWords(words), index, doubts);
    const parsed = parseOne(block);
    if (!parsed)
      return { front: { text: block }, fault: doubt('bad-question', atRow(index, block)) };
    const front = toCell(parsed.stem);
    const at = atRow(index, front.text || block);
    const note =
      'globalFeedback' in parsed && parsed.globalFeedback
        ? toCell(parsed.globalFeedback)
        : undefined;
    if (parsed.type === 'TF') {
      return {
        front,
        back: truthIn(locale, parsed.isTrue),
        wrong: [truthIn(locale, !parsed.isTrue)],
        note,
      };
    }
    if (parsed.type !== 'MC' && parsed.type !== 'Short') {
      return { front, fault: doubt('other-question', { ...at, type: OTHER_TYPES[parsed.type] }) };
    }
    const [right, ...accept] = parsed.choices.filter(isRight);
    if (!right) {
      const isShared = parsed.choices.some(({ weight }) => Number(weight) > 0);
      return {
        front,
        fault: isShared
          ? doubt('other-question', { ...at, type: 'multiple-answer' })
          : doubt('no-key', at),
      };
    }
    // A typed answer that earns only part of the mark is no option to show.
    const wrong = parsed.type === 'MC' ? parsed.choices.filter((choice) => !isRight(choice)) : [];
    return {
      front,
      back: toCell(right.text),
      accept: accept.map(({ text }) => toCell(text)),
      wrong: wrong.map(({ text }) => toCell(text)),
      note: note ?? (right.feedback ? toCell(right.feedback) : undefined),
    };
  });
  const grid = toGrid(questions, 'gift');
  return { ...grid, doubts: [...grid.doubts, ...doubts] };
}

const isRight = ({ isCorrect, weight }: TextChoice): boolean =>
  weight === null ? isCorrect : weight === 100;

function parseOne(block: string): Exclude<GIFTQuestion, { type: 'Category' }> | undefined {
  if (block.length > MAX_QUESTION_LENGTH) return undefined;
  try {
    const [question] = parse(escaped(block));
    return question?.type === 'Category' ? undefined : question;
  } catch {
    return undefined;
  }
}

/** Moodle lets a question have a colon or an `=` where it can mean nothing else, and the parser doesn't. */
function escaped(block: string): string {
  let isInAnswers = false;
  let isNumerical = false;
  return block.replace(/^::.*?::/s, '').replace(/\\.|\{\s*#|[{}:=~#]/g, (mark) => {
    if (/^[{}]/.test(mark)) [isInAnswers, isNumerical] = [mark !== '}', mark.length > 1];
    const isText = mark === ':' ? !isNumerical : !isInAnswers && /^[=~#]$/.test(mark);
    return isText ? `\\${mark}` : mark;
  });
}

function readWords({ format, text }: TextFormat): GridCell {
  const isHtml =
    format === 'html' || (format === 'moodle' && /<\/\w+>|<(br|img)\b|&\w+;/.test(text));
  if (isHtml) return readHtmlCell(text);
  return { text: tidy(format === 'markdown' ? withoutEmphasis(text) : text) };
}

/** "True" or "False", in the word that the country's spreadsheets have for it. */
function truthIn(locale: string | undefined, value: boolean): GridCell {
  const [first, ...rest] = format('General', value, { locale });
  return { text: first + rest.join('').toLocaleLowerCase(locale) };
}
