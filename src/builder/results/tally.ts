// What a game's results say of its class and of its words.
import type { ItemOutcome } from '../../engine/results/code.js';
import type { ReadResult } from '../../engine/results/read-results.js';
import { METAS } from '../../entries/catalog/metas.js';
import { isAlike, pairOf, type Homework } from '../library/homework.js';
import { listNameOf, type Marks, type Word } from '../library/markbook.js';
import { foldName, pupilFinder, readClass } from './names.js';

export interface Attempt extends ReadResult {
  readonly byWord: ReadonlyMap<Word, ItemOutcome>;
}

export interface Pupil {
  readonly name: string;
  readonly isInClass: boolean;
  /** The earliest first. */
  readonly attempts: readonly [Attempt, ...Attempt[]];
  /** Others who handed in one of the very same plays. */
  readonly sharesWith: readonly string[];
}

export interface WordTally {
  readonly word: Word;
  readonly isInList: boolean;
  /** How many pupils met it at their first attempt, and how many of those didn't know it. */
  readonly asked: number;
  readonly wrong: number;
  readonly almost: number;
}

export interface Tally {
  readonly pupils: readonly Pupil[];
  readonly classNames: readonly string[];
  readonly missing: readonly string[];
  /** In the list's order, and then those that have left it. */
  readonly words: readonly WordTally[];
}

interface Claim {
  readonly result: ReadResult;
  readonly name: string;
  readonly isInClass: boolean;
}

export const playOf = ({ play, date }: ReadResult): string => `${play} ${date}`;

export const missedShare = ({ wrong, almost, asked }: WordTally): number =>
  asked && (wrong + almost / 2) / asked;

function groupBy<Value>(
  values: readonly Value[],
  keyOf: (value: Value) => string,
): Map<string, [Value, ...Value[]]> {
  const groups = new Map<string, [Value, ...Value[]]>();
  for (const value of values) {
    const key = keyOf(value);
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return groups;
}

/**
 * A pupil who corrects their name hands in one play twice. The class's spelling of it stays, or else
 * the later. Unlike names all stay: the next pupil may have found a finished game on the screen.
 */
function withoutTypos(claims: readonly Claim[]): Claim[] {
  const givesWay = (claim: Claim, other: Claim): boolean => {
    if (claim.isInClass !== other.isInClass) return other.isInClass;
    const isSame = claim.isInClass ? claim.name === other.name : isAlike(claim.name, other.name);
    return isSame && claims.indexOf(other) > claims.indexOf(claim);
  };
  return claims.filter((claim) => !claims.some((other) => givesWay(claim, other)));
}

/** Each handed-out list with today's words in its places. A row that was wholly rewritten is another word. */
function matchLists(lists: Marks['lists'], today: readonly Word[]): Map<string, Word[]> {
  const byId = new Map(today.map((word) => [word.id, word]));
  const byPair = new Map(today.map((word) => [pairOf(word), word]));
  const match = (word: Word): Word => {
    const row = byId.get(word.id);
    const sides = row ? [row.prompt, row.answer] : [];
    if (row && sides.some((side) => isAlike(side, word.prompt) || isAlike(side, word.answer)))
      return row;
    if (!byPair.has(pairOf(word))) byPair.set(pairOf(word), word);
    return byPair.get(pairOf(word)) ?? word;
  };
  return new Map(Array.from(lists, ([name, words]) => [name, words.map(match)]));
}

function toAttempt(result: ReadResult, words: readonly Word[] = []): Attempt {
  // In a set of games, what a pupil never came to is what they don't know.
  const unseen = METAS[result.game]?.offersGames ? 'wrong' : 'unseen';
  const outcomes = result.outcomes.map((outcome) => (outcome === 'unseen' ? unseen : outcome));
  return {
    ...result,
    byWord: new Map(words.map((word, index) => [word, outcomes[index] ?? 'unseen'])),
  };
}

export function tally(marks: Marks, { words: today, results }: Homework, locale: string): Tally {
  const classNames = readClass(marks.classNames);
  const find = pupilFinder(classNames);
  const claims = results.map((result): Claim => {
    const chosen = marks.identities.get(result.name);
    const pupil =
      chosen === '' ? undefined : (classNames.find((name) => name === chosen) ?? find(result.name));
    return { result, name: pupil ?? result.name, isInClass: pupil !== undefined };
  });
  const plays = new Map(
    Array.from(
      groupBy(claims, ({ result }) => playOf(result)),
      ([play, all]) => [play, withoutTypos(all)],
    ),
  );
  const lists = matchLists(marks.lists, today);
  const byDate = [...plays.values()]
    .flat()
    .sort((one, other) => one.result.date - other.result.date);
  const byPupil = groupBy(byDate, ({ name, isInClass }) =>
    isInClass ? `=${name}` : foldName(name),
  );
  const pupils = Array.from(byPupil.values(), (own): Pupil => {
    const others = own
      .flatMap(({ result }) => plays.get(playOf(result)) ?? [])
      .filter((claim) => !own.includes(claim));
    const attempts = own.map(({ result }) => toAttempt(result, lists.get(listNameOf(result))));
    return {
      name: own[0].name,
      isInClass: own[0].isInClass,
      attempts: attempts as [Attempt],
      sharesWith: [...new Set(others.map(({ name }) => name))],
    };
  }).sort((one, other) => one.name.localeCompare(other.name, locale));

  const firsts = [
    ...new Map(pupils.map(({ attempts: [first] }) => [playOf(first), first])).values(),
  ];
  const met = pupils.flatMap(({ attempts }) =>
    attempts.flatMap(({ byWord }) => [...byWord.keys()]),
  );
  const words = Array.from(new Set([...today, ...met]), (word, index): WordTally => {
    const count = (outcome: ItemOutcome): number =>
      firsts.filter(({ byWord }) => byWord.get(word) === outcome).length;
    const [wrong, almost] = [count('wrong'), count('almost')];
    return {
      word,
      isInList: index < today.length,
      wrong,
      almost,
      asked: wrong + almost + count('right'),
    };
  });
  return {
    pupils,
    classNames,
    missing: classNames.filter((name) => !byPupil.has(`=${name}`)),
    words,
  };
}
