// What people and Markdown put around a list's words: labels, headings and emphasis.

const LABEL = /^(\p{L}{1,12}) ?\d* ?[:：] ?(?=[^\t]+$)/u;
const EMPHASIS =
  /(^|[^\p{L}\p{N}\\*_`])(\*{1,3}|_{1,3}|`)(?![\s*_])([^\n]{0,1000}?[^\s\\*_])\2(?![\p{L}\p{N}*_])/gu;
const LINK = /(^|[^!])\[([^[\]]+)\]\((?:https?:|#|\/)[^()\s]*\)/g;
const PICTURE = /^!\[[^[\]]*\]\(([^()\s]+)\)$/;

export const MARKDOWN_TITLE = /^#{1,6} +(?=\S)/;
/** The line under the heading of a table. */
export const TABLE_RULE = /^(?=.*\|)(?=.*(--|\|:?-)) *\|? *:?-+:? *(\| *:?-+:? *)*\|? *$/;
/** A code fence, which comes along from a chat, or a line drawn across. */
export const DECORATION = /^(```\w*|[-*_=]{3,}|\+[-=][-=+]+\+)$/;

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

/** In "**Hund:** dog", the colon divides the line, and in "**1. Hund**" the number counts it. */
export const withWordsAloneInBold = (line: string): string =>
  line.replace(/:\*\*(?= )/, '**:').replace(/^\*\*(\d+[.)] )/, '$1**');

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
