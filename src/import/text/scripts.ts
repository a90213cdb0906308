// Lists in two alphabets often have only a space between the sides: "tree n.树;树木" or "собака dog".

const LATIN = /\p{Script=Latin}/u;
const OTHER = /[^\P{L}\p{Script=Latin}\p{Script=Common}]/u;
const WORD_CLASS =
  /\b(n|v|v[it]|a|ad[jv]?|prep|conj|pron|num|art|int(erj)?|aux|pl|phr|abbr)\.[ &/,]*/g;
const PHONETICS = /\[[^[\]]*\]|\s\/[^/]+\//g;
/** What stands before the other alphabet. Chinese needs no space after a word. */
const HEAD = /^(.*?[\p{L}\p{M}\p{N}.)）?!…'’。？！])(\s+[\0\s(（<【]*|(?<=[a-z]{2}))$/u;
const MAX_HEAD_LENGTH = 200;

const blanked = (text: string, pattern: RegExp): string =>
  text.replace(pattern, (found) => '\0'.repeat(found.length));

export const hasWordClass = (line: string): boolean => line.search(WORD_CLASS) > 0;

/** A line's two sides, if a space parts one alphabet from another and nothing else divides it there. */
export function splitAtScript(line: string): [string, string] | undefined {
  const start = line.trim().slice(0, MAX_HEAD_LENGTH);
  // A word's class and its sound go with its meaning.
  const plain = blanked(
    start.replace(PHONETICS, (found) => found.replace(/\S/g, '\0')),
    WORD_CLASS,
  );
  const [latin, other] = [start.search(LATIN), plain.search(OTHER)];
  if (latin < 0 || other < 0) return undefined;
  const classAt = start.search(WORD_CLASS);
  const firstOther = classAt > latin && classAt < other ? classAt : other;
  const change = latin < other ? firstOther : plain.search(LATIN);
  const head = HEAD.exec(plain.slice(0, Math.max(change, 0)))?.[1];
  if (!head || /[;|=]|,\S| [-–—] |: /.test(head)) return undefined;
  // In "dog 狗,Hund" the first alphabet comes back, after a separator.
  const comesBack = latin < other ? /[,;|=:–—-]\s*\p{Script=Latin}/u : /[,;|=]\S|\s[-–—=]\s/;
  const rest = line.trim().slice(head.length).trim();
  return comesBack.test(plain.slice(head.length)) ? undefined : [start.slice(0, head.length), rest];
}
