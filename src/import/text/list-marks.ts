// The numbers and bullets before a list's lines.
import type { ReadOptions } from '../types.js';
import { MARKDOWN_TITLE } from './marks.js';
import { guessSeparator, listsSingles } from './separator.js';

/** Word's own bullets are private characters, and an "o" before a tab. */
const BULLET =
  /^\s*(([-*+>–—]|o(?=\t))[ \t]+(\[[ xX]\] )?|[•◦▪■□●○◆❖‣·・➢➤►▶✓✔✅☐①-⑳\uf0a7-\uf0fc]\ufe0f?\s*)(?=\S)/;
const NUMBER =
  /^\s*[([]?(\p{Nd}{1,5}(?=[.)）、．\]]|- )|[a-z](?=[.)] ))([.)）、．\]][)-]?|-)(?:[ \t]+(?=\S)|(?=[\p{L}"*_]))/u;
/** These could also be part of the words, as in "-ing", "1 apple" or "A. Alder". */
const UNSURE_BULLET = /^\s*[-–*](?=[\p{L}\p{N}¿¡])(?![^*]*\p{L}\*)/u;
const UNSURE_NUMBER =
  /^\s*(?:#|\d+\.)?(\d{1,3}|[A-Z](?=[.)])|[IVXivx]+(?=[.)]))(?:[.):º°]? +|-)(?=[\p{L}¿¡])/u;
const SIGNED = /^\s*[-–+] \d[\d.,]* ?[%\p{Sc}]? ?([\t=;]|$)/u;
const SUFFIX =
  /^(ing|e[dr]|e?s|ly|ful|less|ness|mente?|[ts]ion|[ai]ble|o?logy|itis|is[mt]|ous|ung|[hk]eit|chen|lich|ción|ção|dade?|[ai]r|[oae])(?!\p{L})(?! \p{L})/u;
/** In German and its neighbours, "1. Preis" is the first prize. */
const RANKED = /^((haupt)?preis|platz|gewinn|ödül|miejsce|nagroda|cena|præmie)(?!\p{L})/iu;
const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx'.split(' ');

export interface Unmarked {
  readonly lines: readonly string[];
  /** The first line whose mark may as well belong to its words, and what was done with such marks. */
  readonly unsure?: { readonly place: number; readonly areKept: boolean };
}

const isListed = (line: string): boolean => line.trim() !== '' && !MARKDOWN_TITLE.test(line);
const isTabbed = (line: string): boolean => line.trim().includes('\t');
const withoutSureMark = (line: string): string => line.replace(BULLET, '').replace(NUMBER, '');
const firstCell = (line: string): string => /^[^\t,;:=–-]*/.exec(line)?.[0] ?? '';
const areAlike = (words: readonly unknown[]): boolean => new Set(words).size === 1;

/** The lines less their numbers or bullets, if most have one. A lone "- 5" or "3. Mai" is left as it is. */
export function withoutListMarks(lines: readonly string[], options: ReadOptions): Unmarked {
  const isSingles = listsSingles(options.kind);
  const sure = haveSureMarks(lines) ? lines.map(withoutSureMark) : lines;
  const mark = unsureMarkOf(lines.filter(isListed), isSingles);
  if (!mark) {
    const areSigns = sure !== lines && lines.filter(isListed).every((line) => SIGNED.test(line));
    const unsure = { place: lines.findIndex(isListed), areKept: false };
    return areSigns && options.keepMarks === undefined ? { lines: sure, unsure } : { lines: sure };
  }
  const hasMark = (line: string): boolean => mark.test(line) && withoutSureMark(line) === line;
  const bare = lines.map((line) =>
    hasMark(line) ? line.replace(mark, '') : withoutSureMark(line),
  );
  const place = lines.findIndex(hasMark);
  if (place < 0) return { lines: sure };

  // In "1 one", the number is a side.
  const isSide =
    !isSingles && !options.pairLines && !guessSeparator(bare.join('\n'), options.kind).separator;
  const areInitials = isSingles && /^\s*\p{L}/u.test(lines[place] ?? '');
  if (isSide || areInitials) return { lines: sure };
  if (options.keepMarks === false) return { lines: bare };
  // After "1 apple" come "2 pears" and "3 figs".
  const [first, ...others] = bare
    .filter(isListed)
    .map((line) => /\p{Ll}s\b/u.test(firstCell(line)));
  // Nobody types bullets in a spreadsheet's cells.
  const areKept = mark === UNSURE_NUMBER ? !first && others.every(Boolean) : lines.some(isTabbed);
  return { lines: areKept ? sure : bare, unsure: { place, areKept } };
}

/** The share of these numbers or letters that follow the one before, or start again. */
function shareCounting(marks: readonly string[]): number {
  const isRoman = marks.some((mark) => /^ii$/i.test(mark));
  const counts = marks.map((mark) => {
    if (isRoman) return ROMAN.indexOf(mark.toLowerCase()) + 1;
    const digits = mark.normalize('NFKC').replace(/[٠-٩۰-۹]/g, (at) => `${at.charCodeAt(0) % 16}`);
    return Number(digits) || parseInt(mark, 36) - 9;
  });
  const steps = counts.slice(1).map((count, at) => count === 1 || count === Number(counts[at]) + 1);
  return steps.length > 0 ? steps.filter(Boolean).length / steps.length : 1;
}

/** Without the tab that other lines have, marked lines are only the points of a definition. */
const areShareOf = (listed: readonly string[], marked: readonly string[], share: number): boolean =>
  marked.length > 1 &&
  marked.length >= share * listed.length &&
  (!listed.some(isTabbed) || marked.some(isTabbed));

function haveSureMarks(lines: readonly string[]): boolean {
  const listed = lines.filter(isListed);
  const marked = listed.filter((line) => BULLET.test(line) || NUMBER.test(line));
  const numbers = marked.flatMap((line) => NUMBER.exec(line)?.[1] ?? []);
  const words = marked.filter((line) => NUMBER.test(line)).map(withoutSureMark);
  const isList = areShareOf(listed, marked, 1 / 2) && shareCounting(numbers) >= 1 / 2;
  const areOrdinals =
    words.length > 0 &&
    (words.every((each) => RANKED.test(each)) || areAlike(words.map(firstCell)));
  // Before a tab, a number or a sign has a column of its own, unless the rest of the line is divided otherwise.
  const isColumn =
    marked.some((line) => /^ *[^\s•◦▪■●‣·・❖➢➤\uf0a7-\uf0fc]{1,7}\t/.test(line)) &&
    !marked.map(withoutSureMark).some((each) => !isTabbed(each) && / [-–—=] |: /.test(each));
  return isList && !areOrdinals && !isColumn;
}

/** The kind of doubtful mark that most lines have, unless their words plainly need it. */
function unsureMarkOf(listed: readonly string[], isSingles: boolean): RegExp | undefined {
  const share = isSingles ? 3 / 4 : 1 / 2;
  const bulleted = listed.filter((line) => UNSURE_BULLET.test(line) || BULLET.test(line));
  if (areShareOf(listed, bulleted, share)) {
    const words = bulleted.flatMap((line) => line.split(UNSURE_BULLET)[1] ?? []);
    const needing = words.filter((each) => SUFFIX.test(each));
    const areNeeded = words.every((each) => /^\d/.test(each)) || 2 * needing.length > words.length;
    return areNeeded ? undefined : UNSURE_BULLET;
  }
  const found = listed.flatMap((line) => {
    const [mark, number = ''] = NUMBER.exec(line) ?? UNSURE_NUMBER.exec(line) ?? [];
    return mark ? { line, number, words: line.slice(mark.length) } : [];
  });
  const numbers = found.map(({ number }) => number);
  const areCounting =
    shareCounting(numbers) >= 3 / 4 &&
    2 * numbers.filter((number) => number === '1').length <= numbers.length;
  // "1 coffee, 2 coffees" count one thing, and "2 cats - 2 gatos" has its number twice.
  const areAmounts =
    areAlike(found.map(({ words }) => firstCell(words).replace(/e{0,2}s?\b/g, ''))) ||
    found.every(({ number, words }) => words.split(/\D/).includes(number));
  const numbered = found.map(({ line }) => line);
  return areShareOf(listed, numbered, share) && areCounting && !areAmounts
    ? UNSURE_NUMBER
    : undefined;
}
