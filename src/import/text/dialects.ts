// Tells the kinds of text that have a reader of their own, without loading it.
import { tidy } from '../grid.js';

const SAMPLE_LENGTH = 20_000;
const PAGE = /^\s*<(!doctype|!--|\?xml|html|head|body|meta|table|google-sheets)/i;
/** Without a tab, as a list's first cell may have a tag in it too. */
const FRAGMENT = /^\s*<(div|p|h\d|b|span|[uod]l)\b[^\t\n]*(\n|$)/i;
const LIST_END = /<\/(table|[uod]l)>/i;
const LIST_ENTRY = /<(t[dh]|li|dt)[\s>]/i;
const GIFT_ANSWERS = /^(\\.|[^{\\])*\{\s*([=~#]|(T|F|TRUE|FALSE)\s*[#}])/s;
/** People forget the empty line between two questions. */
const GIFT_RUN_ON = /\n(?=[^{}\n]*\{)(?<=\{\s*([=~#][^{}]*|TRUE|FALSE)\}[^{}\n]*\n)/g;

export const AIKEN_CHOICE = /^\(?([a-z])[.)]\s+(.+)/i;
/** Moodle wants "ANSWER", and people write it in their own language. */
export const AIKEN_KEY = /^\p{L}[\p{L} ]{1,24}[:：]\s*\(?([a-z])([.)]( .+)?)?$/iu;

/** The questions of a text in GIFT, less its comments and categories. */
export const giftBlocks = (text: string): string[] =>
  text
    .replace(/^[ \t]*(\/\/|\$CATEGORY:).*\n?/gm, '')
    .replace(GIFT_RUN_ON, '\n\n')
    .split(/\n[ \t]*\n/)
    .map((block) => block.trim())
    .filter(Boolean);

/** The lines of a text in Aiken, less the bold that a chat gives to questions and keys. */
export const aikenLines = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => tidy(line).replace(/^\*\*(.+?)\*\*/, '$1'))
    .filter(Boolean);

const sampleOf = (text: string): string => text.slice(0, SAMPLE_LENGTH);

export function isGift(text: string): boolean {
  const blocks = giftBlocks(sampleOf(text));
  // A dictionary marks each gender in braces, and a formula has many.
  const questions = blocks.filter(
    (block) => GIFT_ANSWERS.test(block) && block.replace(/\\./g, '').split('{').length === 2,
  );
  return questions.length > 0 && 3 * questions.length >= blocks.length;
}

export function isAiken(text: string): boolean {
  const lines = aikenLines(sampleOf(text));
  return lines.some(
    (line, place) =>
      AIKEN_KEY.test(line) && [1, 2].every((back) => AIKEN_CHOICE.test(lines[place - back] ?? '')),
  );
}

export function isHtml(text: string): boolean {
  const sample = sampleOf(text);
  return (
    (PAGE.test(sample) || FRAGMENT.test(sample)) && LIST_ENTRY.test(text) && LIST_END.test(text)
  );
}
