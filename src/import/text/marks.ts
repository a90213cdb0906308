// What people and Markdown put around a list's words: numbers, bullets, headings and emphasis.

const BULLET = /^\s*[-*+>•◦▪■●○‣·–—][ \t]+(\[[ xX]\] )?(?=\S)|^\s*[•◦▪●①-⑳] ?(?=\S)/;
const NUMBER =
  /^\s*\(?(\p{Nd}{1,5}(?=[.)）、．]|- )|[a-z](?=[.)] ))([.)）、．][)-]?|-)(?:[ \t]+(?=\S)|(?=[\p{L}"*_]))/u;
/** In German and its neighbours, "1. Preis" is the first prize. */
const RANKED = /^((haupt)?preis|platz|gewinn|ödül|miejsce|nagroda|cena|præmie)(?!\p{L})/iu;
const LABEL = /^(\p{L}{1,12}) ?\d* ?[:：] ?(?=[^\t]+$)/u;
const EMPHASIS =
  /(^|[^\p{L}\p{N}\\*_`])(\*{1,3}|_{1,3}|`)(?![\s*_])([^\n]{0,1000}?[^\s\\*_])\2(?![\p{L}\p{N}*_])/gu;
const LINK = /(^|[^!])\[([^[\]]+)\]\((?:https?:|#|\/)[^()\s]*\)/g;
const PICTURE = /^!\[[^[\]]*\]\(([^()\s]+)\)$/;

export const MARKDOWN_TITLE = /^#{1,6} +(?=\S)/;
/** The line under the heading of a table. */
export const TABLE_RULE = /^(?=.*\|)(?=.*(--|\|:?-)) *\|? *:?-+:? *(\| *:?-+:? *)*\|? *$/;
/** A code fence, which comes along from a chat, or a line drawn across. */
export const DECORATION = /^(```\w*|[-*_=]{3,})$/;

export const looksLikeMarkdown = (lines: readonly string[]): boolean =>
  lines.some(
    (line) =>
      TABLE_RULE.test(line) ||
      MARKDOWN_TITLE.test(line) ||
      /(^|[\s|])\*\*\p{L}[^*]*\*\*|^(\| ?)?([*_])\p{L}[^*_]*\p{L}\3([\s,;:|]|$)/u.test(line),
  );

export const withoutEmphasis = (text: string): string =>
  text
    .trim()
    .replace(PICTURE, '$1')
    .replace(LINK, '$1$2')
    // Twice, for italics within bold.
    .replace(EMPHASIS, '$1$3')
    .replace(EMPHASIS, '$1$3')
    .replace(/<br ?\/?>/g, '\n')
    .replace(/\\([*_`#[\]])/g, '$1');

const inWesternDigits = (text: string): string =>
  text.normalize('NFKC').replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`);

/** Whether numbers or letters count their lines: most follow the one before, or start again. */
function areCounting(marks: readonly string[]): boolean {
  const counts = marks.map((mark) => Number(inWesternDigits(mark)) || parseInt(mark, 36) - 9);
  const steps = counts
    .slice(1)
    .filter((count, place) => count === 1 || count === Number(counts[place]) + 1);
  return 2 * steps.length >= counts.length - 1;
}

/** The lines less their numbers or bullets, if most have one. A lone "- 5" or "3. Mai" is left as it is. */
export function withoutListMarks(lines: readonly string[]): readonly string[] {
  const filled = lines.filter((line) => line.trim() && !MARKDOWN_TITLE.test(line));
  const isTabbed = (line: string): boolean => line.trim().includes('\t');
  const hasTabs = filled.some(isTabbed);
  const stripped = (line: string): string => line.replace(BULLET, '').replace(NUMBER, '');
  const marked = filled.filter((line) => BULLET.test(line) || NUMBER.test(line));
  const numbered = marked.filter((line) => NUMBER.test(line));
  const words = numbered.map(stripped);

  const isList =
    marked.length > 1 &&
    2 * marked.length >= filled.length &&
    // Without the tab that other lines have, they are the points of a definition.
    (!hasTabs || marked.some(isTabbed)) &&
    areCounting(numbered.map((line) => NUMBER.exec(line)?.[1] ?? ''));
  const areOrdinals =
    words.length > 0 &&
    (words.every((each) => RANKED.test(each)) ||
      new Set(words.map((each) => /^[^\t,;:=–-]*/.exec(each)?.[0])).size === 1);
  // Before a tab, a number or a sign has a column of its own, unless the rest of the line is divided otherwise.
  const isColumn =
    marked.some((line) => /^ *[^\s•◦▪■●○‣·]{1,7}\t/.test(line)) &&
    !marked.map(stripped).some((each) => !isTabbed(each) && / [-–—=] |: /.test(each));
  return isList && !areOrdinals && !isColumn ? lines.map(stripped) : lines;
}

/** In "**Hund:** dog", the colon divides the line. */
export const withColonOutside = (line: string): string => line.replace(/:\*\*(?= )/, '**:');

/** Makes one line, with a tab, of each two that are labelled in turn, as with "Q:" and "A:". */
export function withoutLabels(lines: readonly string[]): readonly string[] {
  const labelled = lines.flatMap((line, place) => (LABEL.test(line) ? place : []));
  const labels = labelled.map((place) => LABEL.exec(lines[place] ?? '')?.[1]);
  const takeTurns =
    labels[0] !== labels[1] && labels.every((label, at) => label === labels[at % 2]);
  const isMost =
    labels.length > 3 && labels.length >= lines.filter((line) => line.trim()).length - 1;
  if (!takeTurns || !isMost) return lines;
  const paired = [...lines];
  labelled.forEach((place, at) => {
    const sides = [place, labelled[at + 1] ?? -1].map((each) => lines[each]?.replace(LABEL, ''));
    paired[place] = at % 2 ? '' : sides.join('\t');
  });
  return paired;
}
