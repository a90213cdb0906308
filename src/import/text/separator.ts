import { meaningsOf } from '../../content/table/heading-words.js';
import type { DeckKind } from '../types.js';
import { DECORATION, MARKDOWN_TITLE } from './marks.js';
import { hasWordClass, splitAtScript } from './scripts.js';

export const DASH = ' - ';
/** Stands for any run of spaces. */
export const SPACES = '  ';

/** What programs write. Where two fit a text equally well, the earlier is used. */
const SAVED = ['|', ';', ','];
/** What people type between a word and its meaning. In a name or a prize, it is only punctuation. */
const TYPED = [DASH, '=', ': ', '：', SPACES, '；', '，', '؛', '،', ':', ' / '];
/** Too common within words to be taken unasked. */
const SUGGESTED = ['/', '-', '、'];
/** An arrow, or a separator of someone's own, such as `///`. */
export const INVENTED = /[-=<>/\\|:~*#@^&%$]{2,}|[→⇒↔⟶➔➜➡⇨]\ufe0f?|(?<= )[>~•·](?= )/g;
const QUOTED_CELL = /(^|[\t|;,] ?)"[^"]*(?:""[^"]*)*"(?= ?($|[\t|;,]))/gm;
/** Addresses, times, sums, tags and emphasis, whose marks divide nothing. */
const OPAQUE =
  /\w{3,5}:\/\/[^\s,;|]*|data:\w+\/[\w+]+;base64,|\d:\d\d|\d [-:] (?=\d[^=]{0,40}=)|<\/?\w[^<>]*>|&#?\w{2,6};|\*\*[^*]+\*\*|[<>!]=(?!>)/g;
const THOUSANDS = /(?<=^|[\s\p{Sc}])[1-9]\d{0,2}((,\d{3})+|(,\d\d)+,000)(?![\d,])/gu;
/** With its unit, as in "R$ 2,50" or "1,5 kg". */
const DECIMAL = /\p{Sc} ?\d+,\d\d(?!\d|,000)|(?<=^|\s)\d+,\d\d?(?= ?[\p{Sc}%]| \p{L})/gu;
const SAMPLE_LENGTH = 100_000;
const SAMPLE_LINES = 200;
const LINE_LENGTH = 2_000;
/** Prose has a space after its commas, and so they count for less. */
const LOOSE_WEIGHT = 0.7;

export interface SeparatorGuess {
  /** The empty text for a list of one column. */
  readonly separator: string;
  /** One that might be meant instead. */
  readonly other?: string;
}

export const listsSingles = (kind: DeckKind | undefined): boolean =>
  kind === 'singles' || kind === 'prizes';

/** Makes the line's first dash a `DASH`. Word lengthens some of those that are typed, and people forget a space. */
export function withPlainDash(line: string): string {
  const spaced = / [-–—−]{1,2} /;
  return line.replace(
    spaced.test(line) ? spaced : /(?<=\S)( [-–—](?!\d)|[-–—] |(?<!\d)[–—])(?=[^\s>-])/,
    DASH,
  );
}

/** Hides the commas of "10,000 points" from what would split at them. */
export const withoutNumberCommas = (line: string, kind: DeckKind | undefined): string =>
  (listsSingles(kind) ? line.replace(DECIMAL, '0') : line).replace(THOUSANDS, '0');

function sampleOf(text: string): string[] {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(QUOTED_CELL, '$1cell')
    .split('\n')
    .map((line) => line.slice(0, LINE_LENGTH).replace(/^ +| +$/g, ''))
    .filter(
      (line) => (/[^\s,;]/.test(line) || line.length === LINE_LENGTH) && !DECORATION.test(line),
    )
    .slice(0, SAMPLE_LINES);
  const listed = lines.filter((line) => !MARKDOWN_TITLE.test(line));
  return (listed.length > 0 ? listed : lines).map((line) => line.replace(OPAQUE, 'x'));
}

/** Whether a line is a heading when it is split at this mark. */
function headsColumns(line: string, mark: string): boolean {
  const cells = line.split(mark).map((text) => ({ text }));
  return (
    !line.includes('\t') && meaningsOf({ index: 0, cells }).filter(({ topic }) => topic).length > 1
  );
}

/** Finds the mark that divides the most lines. */
export function guessSeparator(text: string, kind: DeckKind | undefined): SeparatorGuess {
  const lines = sampleOf(text);
  const isSingles = listsSingles(kind);
  const holding = (mark: string): string[] =>
    lines.filter((line) => (mark === DASH ? withPlainDash(line) : line).includes(mark));
  const isLoose = (mark: string): boolean =>
    /^[,;]$/.test(mark) &&
    holding(mark).every((line) => !line.replaceAll(`${mark} `, '').includes(mark));
  const invented = new Set(lines.slice(0, 20).flatMap((line) => line.match(INVENTED) ?? []));
  invented.delete('--');
  const withCommas = holding(',');
  const areInNumbers = withCommas.every((line) => !withoutNumberCommas(line, kind).includes(','));
  const marks = (isSingles ? SAVED : [...invented, ...SAVED, ...TYPED]).filter(
    (mark) => mark !== ',' || !areInNumbers,
  );
  const scores = new Map(
    marks.map((mark) => [mark, holding(mark).length * (isLoose(mark) ? LOOSE_WEIGHT : 1)]),
  );
  const ranked = [...scores.keys()].sort(
    (one, other) => Number(scores.get(other)) - Number(scores.get(one)),
  );
  const headed = SAVED.find(
    (mark) =>
      2 * holding(mark).length > lines.length &&
      lines.slice(0, 5).some((line) => headsColumns(line, mark)),
  );
  const best = headed ?? ranked[0] ?? '';
  const count = holding(best).length;

  // Nobody types a tab as punctuation, so "go, went, gone" beside one is a single cell.
  const tabbed = holding('\t').length;
  const hasInnerTabs = !headed && lines.some((line) => line.trim().includes('\t'));
  if (
    hasInnerTabs &&
    (5 * tabbed >= lines.length || (tabbed > 1 && lines[0]?.includes('\t'))) &&
    (tabbed >= count || count < lines.length - 1 || isLoose(best))
  ) {
    return { separator: '\t', other: count === lines.length && tabbed < count ? best : undefined };
  }

  const inTwoScripts = isSingles || headed ? [] : lines.filter(splitAtScript);
  if (inTwoScripts.length >= count && 3 * inTwoScripts.length > 2 * lines.length) {
    const isSure = count < lines.length || isLoose(best) || lines.some(hasWordClass);
    return { separator: ' ', other: isSure ? undefined : best };
  }

  if (best === ',' && !headed && isSingles && isLoose(',') && withCommas.every(isOneName))
    return { separator: '' };
  if (count === 0 || 2 * count < lines.length) {
    if (areInNumbers && withCommas.length > count)
      return { separator: '', other: withCommas.every(mayEndInCell) ? ',' : undefined };
    const suggested = isSingles
      ? undefined
      : SUGGESTED.find((mark) => holding(mark).length === lines.length);
    return { separator: '', other: count > 0 ? best : lines.length > 1 ? suggested : undefined };
  }
  const isRival = (mark: string): boolean =>
    !best.includes(mark.trim() || mark) &&
    mark !== SPACES &&
    !(isLoose(mark) && !SAVED.includes(best) && best !== ': ') &&
    !(mark === ',' && withCommas.every((line) => !/\D,|,\D/.test(line))) &&
    holding(mark).length >= count &&
    !(mark === DASH && invented.has(best));
  return { separator: best, other: headed ? undefined : ranked.find(isRival) };
}

/** At a line's end, "1,100" could be a name and its weight, or a pair. */
const mayEndInCell = (line: string): boolean =>
  /\d,(?!000)\d{3}$/.test(line) && !/\p{Sc}/u.test(line);

/** "Alder, Ada" and "Coffee, large" go on in words, where a table would have a weight, a code or an address. */
function isOneName(line: string): boolean {
  const [name = '', ...rest] = line.split(', ');
  const isCode = (part: string): boolean => /\p{Ll}/u.test(name) && /^[A-Z_-]{4,}$/.test(part);
  return rest.every((part) => !/^\S*[\d@#]\S*( ?%)?$/.test(part) && !isCode(part));
}
