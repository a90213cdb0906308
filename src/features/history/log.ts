import { isIntegerIn, isObject } from '../../engine/json.js';
import { isDay, lengthOf, touches, withDay, type Run } from './days.js';

const FORMAT = 1;
const MOST_GAMES = 400;
const MOST_RUNS = 20;

export interface LoggedGame {
  readonly day: string;
  /** Stands for its seed. */
  readonly id: string;
  readonly grade: number | null;
}

export interface Stats {
  readonly played: number;
  /** Consecutive days with a finished game. It is alive until a whole day is missed. */
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestGrade: number | null;
}

/** What is stored. The totals and the runs of days outlast the list of games, which is bounded. */
export interface Log extends Omit<Stats, 'streak'> {
  readonly format: number;
  readonly runs: readonly Run[];
  readonly games: readonly LoggedGame[];
}

export const EMPTY_LOG: Log = {
  format: FORMAT,
  played: 0,
  bestStreak: 0,
  bestGrade: null,
  runs: [],
  games: [],
};

export const isGrade = (value: unknown): value is number | null =>
  value === null || (typeof value === 'number' && value >= 0 && value <= 1);

const isCount = (value: unknown): boolean => isIntegerIn(value, 0, Number.MAX_SAFE_INTEGER);

const isRun = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.length === 2 &&
  value.every(isDay) &&
  `${value[0]}` <= `${value[1]}`;

const isGame = (value: unknown): boolean =>
  isObject(value) && isDay(value.day) && typeof value.id === 'string' && isGrade(value.grade);

const isListOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(isItem);

const isLog = (value: unknown): value is Log =>
  isObject(value) &&
  value.format === FORMAT &&
  isCount(value.played) &&
  isCount(value.bestStreak) &&
  isGrade(value.bestGrade) &&
  isListOf(value.runs, isRun) &&
  isListOf(value.games, isGame);

/** `undefined` if the text is damaged, or of a newer format. */
export function parseLog(text: string): Log | undefined {
  try {
    const log: unknown = JSON.parse(text);
    return isLog(log) ? log : undefined;
  } catch {
    return undefined;
  }
}

export const bestOf = (grades: readonly (number | null)[]): number | null =>
  grades.reduce((best, grade) => ((grade ?? -1) > (best ?? -1) ? grade : best), null);

export function withGame(log: Log, game: LoggedGame): Log {
  const runs = withDay(log.runs, game.day);
  return {
    ...log,
    played: log.played + 1,
    bestStreak: Math.max(log.bestStreak, ...runs.map(lengthOf)),
    bestGrade: bestOf([log.bestGrade, game.grade]),
    runs: runs.slice(-MOST_RUNS),
    games: [...log.games, game].slice(-MOST_GAMES),
  };
}

/** Gives one of the log's games the grade that wasn't known yet when it was logged. */
export const withGrade = (log: Log, game: LoggedGame, grade: number): Log => ({
  ...log,
  bestGrade: bestOf([log.bestGrade, grade]),
  games: log.games.map((each) => (each === game ? { ...each, grade } : each)),
});

export function statsOn(today: string, { played, bestStreak, bestGrade, runs }: Log): Stats {
  // A run may begin tomorrow, for a player who has since flown west.
  const streak = Math.max(0, ...runs.filter((run) => touches(run, today)).map(lengthOf));
  return { played, streak, bestStreak, bestGrade };
}
