import { isObject } from '../../../engine/json.js';
import { MAX_TYPED_LENGTH } from '../../../engine/limits.js';
import type { List } from '../../../study/rules/list.js';
import {
  makeReport,
  pointsOf,
  type Attempt,
  type Report,
  type ReportedItem,
  type Verdict,
} from '../../../study/rules/report.js';

/** A game's report, made short enough for a record that has to fit in a course's storage. */
export interface Marks {
  /** The first letter of each item's outcome, in the list's order. */
  readonly outcomes: string;
  /** What the player gave in place of the right answer, by the item's index. */
  readonly given?: Readonly<Record<number, string>>;
  readonly seconds: number;
}

const VERDICTS: Partial<Record<string, Verdict>> = { r: 'right', a: 'almost', w: 'wrong' };

type Marked = Pick<ReportedItem, 'id' | 'outcome' | 'given'>;

export function marksOf(list: List, items: readonly Marked[], seconds: number): Marks {
  const byId = new Map(items.map((item) => [item.id, item]));
  const reported = list.map(({ id }) => byId.get(id));
  const given = reported.flatMap((item, index) =>
    item?.given && item.outcome !== 'right' ? [[index, item.given.slice(0, MAX_TYPED_LENGTH)]] : [],
  );
  return {
    outcomes: reported.map((item) => item?.outcome[0] ?? 'u').join(''),
    given: Object.fromEntries(given) as Marks['given'],
    seconds,
  };
}

/** `undefined` if these are no marks for this list. */
export function attemptsIn(
  list: List,
  { outcomes, given }: Partial<Record<keyof Marks, unknown>>,
): Attempt[] | undefined {
  if (typeof outcomes !== 'string' || outcomes.length !== list.length) return undefined;
  return list.flatMap(({ id }, index) => {
    const outcome = VERDICTS[outcomes.charAt(index)];
    const text = isObject(given) && given[index];
    return outcome ? { id, outcome, ...(typeof text === 'string' && { given: text }) } : [];
  });
}

/** The same marks, for the list as it is after an edit. */
export const moveMarks = (marks: Partial<Marks>, list: List, edited: List): Marks =>
  marksOf(edited, attemptsIn(list, marks) ?? [], marks.seconds ?? 0);

/** Keeps the later attempt at each item. */
export const mergeAttempts = (
  earlier: readonly Attempt[],
  later: readonly Attempt[],
): Attempt[] => [
  ...new Map([...earlier, ...later].map((attempt) => [attempt.id, attempt])).values(),
];

interface Tested {
  readonly list: List;
  readonly tested: readonly Attempt[];
  readonly sittings: Readonly<Partial<Record<string, { readonly seconds: number }>>>;
  readonly earlierSeconds: number;
}

/** Once there has been a test, an item that none has asked counts as not known. */
export function reportOf({ list, tested, sittings, earlierSeconds }: Tested): Report {
  const seconds = Object.values(sittings).reduce(
    (sum, each) => sum + (each?.seconds ?? 0),
    earlierSeconds,
  );
  const grade = tested.length ? pointsOf(tested) / list.length : null;
  return { ...makeReport(list, tested, seconds), grade };
}
