// Dates are YYYY-MM-DD, as the player's calendar had them. They are reckoned in UTC, where no day
// is longer than another.
const DAY_MS = 86_400_000;

/** The first and the last of some consecutive dates. */
export type Run = readonly [first: string, last: string];

export const addDays = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

export const isDay = (value: unknown): value is string =>
  typeof value === 'string' && !Number.isNaN(Date.parse(value)) && addDays(value, 0) === value;

export const lengthOf = ([first, last]: Run): number =>
  (Date.parse(last) - Date.parse(first)) / DAY_MS + 1;

/** Whether a date is in a run, or next to it. */
export const touches = ([first, last]: Run, day: string): boolean =>
  addDays(first, -1) <= day && day <= addDays(last, 1);

/** The runs with one more date, which may come out of order and join two. The last is its own. */
export function withDay(runs: readonly Run[], day: string): Run[] {
  const ends = [day, ...runs.filter((run) => touches(run, day)).flat()].sort();
  return [...runs.filter((run) => !touches(run, day)), [ends[0] ?? day, ends.at(-1) ?? day]];
}
