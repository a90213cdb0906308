// What an answer, as it is written, allows.

const SUPERSCRIPT_POWER = /([\d)])([⁻⁰¹²³⁴-⁹]+)/g;
const BRACKETS = /[([][^()[\]]*[)\]]/;
const MOST_BRACKETS = 4;

/** One form for each character, with single spaces. `10²` becomes `10^2`, and so stays apart from 102. */
export const tidy = (text: string): string =>
  text
    .replace(SUPERSCRIPT_POWER, '$1^$2')
    .replace(/[‘’‚‛ʼʻ`´′]/g, "'")
    .replace(/\d(?=[¼-¾⅐-⅞])/g, '$& ')
    .normalize('NFKC')
    .replace(/[“”„«»]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace(/⁄/g, '/')
    .replace(/؛/g, ';')
    .replace(/(\p{L})\^|\p{Cf}/gu, '$1')
    .replace(/\s+/g, ' ')
    .trim();

/** Numbers and formulas, such as `3/4`, `f(x)` and `Ca(OH)2`, whose every sign counts. */
const isNotation = (text: string): boolean =>
  !/[a-z]{3}|(?![\p{sc=Latn}\p{sc=Grek}])\p{L}/u.test(text) &&
  (/[\d=+^×*<>√]/.test(text) || !/\p{L}{2}/u.test(text));

type Divides = (mark: string, before: string, after: string) => boolean;

/** Splits tidy text at each mark that divides it and is outside brackets. */
const splitAt = (text: string, marks: RegExp, divides: Divides = () => true): string[] =>
  text
    .replace(marks, (mark, at: number) => {
      const after = text.slice(at + mark.length);
      return !/^[^([]*[)\]]/.test(after) && divides(mark, text.slice(0, at), after) ? '\n' : mark;
    })
    .split('\n')
    .map((part) => part.trim());

/** A slash beside a number, or before a unit of one letter as in `km/h`, separates nothing. */
const isDividingSlash: Divides = (slash, before, after) =>
  slash === ' / '
    ? !/\d$/.test(before) || !/^\d/.test(after)
    : !/\d ?$/.test(before) && !/^( ?\d|[A-Za-z]\d?(?!\p{L}))/u.test(after);

/** The alternatives that an answer lists with `/` or `;`, each with its brackets. */
export function alternativesOf(answer: string): string[] {
  return splitAt(tidy(answer), /;/g)
    .flatMap((part) => (isNotation(part) ? part : splitAt(part, / \/ |\//g, isDividingSlash)))
    .flatMap((part) => {
      // `amigo/a` and `profesor/a` are each two words.
      const [, word = '', ending = ''] = /^(.*\p{L}{3})\/([aeo])$/u.exec(part) ?? [];
      return word ? [word, word.replace(/[aeo]$/, '') + ending] : part;
    })
    .filter(Boolean);
}

/** An alternative with and without each thing in brackets. */
function spellOut(text: string, brackets = MOST_BRACKETS): string[] {
  const found = brackets > 0 && BRACKETS.exec(text);
  if (!found) return [text];
  const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  return [found[0].slice(1, -1), ''].flatMap((inside) =>
    spellOut(before + inside + after, brackets - 1),
  );
}

/** Every way of writing an answer that is right, the whole of it as written among them. */
export function formsOf(answer: string): string[] {
  const forms = alternativesOf(answer).flatMap((each) =>
    isNotation(each) ? each : [...spellOut(each), each],
  );
  return [...new Set([...forms.map(tidy), tidy(answer)])].filter(Boolean);
}
