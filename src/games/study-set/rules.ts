import { isIntegerIn, isObject } from '../../engine/json.js';
import { MAX_SECONDS } from '../../engine/limits.js';
import type { Move, Rules, Turn } from '../../engine/rules.js';
import {
  isEditOf,
  itemsOption,
  refuseSingleItem,
  SAMPLE,
  type List,
} from '../../study/rules/list.js';
import { gradeOf, type Attempt, type Report } from '../../study/rules/report.js';
import { attemptsIn, mergeAttempts, moveMarks, reportOf, type Marks } from './rules/marks.js';

/** One go at one of the set's games. The set keeps its moves, but only that game knows their rules. */
export interface Sitting {
  readonly seed: string;
  /** The ids of the items, with the misses first. */
  readonly order: readonly string[];
  readonly moves: readonly Move[];
  /** Its grade after those moves. If they ever come to another, they are not taken up. */
  readonly grade: number | null;
  readonly attempts: readonly Attempt[];
  readonly seconds: number;
  readonly isFinished: boolean;
}

export interface SetGame {
  readonly list: List;
  readonly open: string | null;
  /** The latest sitting of each game, by its tag. */
  readonly sittings: Readonly<Partial<Record<string, Sitting>>>;
  /** Each item's result in the latest finished test that asked it, and in the latest game of any kind. */
  readonly tested: readonly Attempt[];
  readonly practised: readonly Attempt[];
  /** Those of sittings that a later one has replaced. */
  readonly earlierSeconds: number;
}

/** How far the latest sitting of a game has come. */
export interface GameProgress {
  readonly answered: number;
  readonly grade: number | null;
  readonly finished: boolean;
}

export interface SetTypes {
  options: { items: List | null };
  game: SetGame;
  move:
    | { type: 'open'; tag: string }
    | { type: 'keep'; tag: string; from: number; moves: readonly Move[]; grade: number | null }
    | ({ type: 'finish'; isTest: boolean; endsRound: boolean } & Marks)
    | ({ type: 'close' } & Partial<Marks>);
  view: {
    readonly phase: 'menu' | 'playing';
    /** The tag of the game in play. */
    readonly open: string | null;
    readonly games: Readonly<Partial<Record<string, GameProgress>>>;
    /** The items that were right, and almost right, when they were last tested; and all of them. */
    readonly score: number;
    readonly almost: number;
    readonly total: number;
    /** The items that will lead the next game. */
    readonly misses: number;
  };
  result: { readonly outcome: 'win'; readonly tag: string; readonly report: Report };
  events: object;
}

const TAG = /^[a-z][a-z\d]*(-[a-z\d]+)+$/;

const missedIds = ({ tested, practised }: SetGame): Set<string> =>
  new Set([...tested, ...practised].flatMap(({ id, outcome }) => (outcome === 'right' ? [] : id)));

/** With `rounds`, the last test is the last word. Without, the player may always do better. */
const isClosed = ({ finished, options }: Turn<SetTypes>): boolean => finished && !!options.rounds;

function newSitting(game: SetGame, { random }: Turn<SetTypes>): Sitting {
  const missed = missedIds(game);
  const met = new Set(game.practised.map(({ id }) => id));
  const urgency = (id: string): number => (missed.has(id) ? 2 : met.has(id) ? 0 : 1);
  const ids = random.shuffle(game.list.map(({ id }) => id));
  return {
    seed: `${random.below(0x1_0000_0000)}`,
    order: ids.sort((one, other) => urgency(other) - urgency(one)),
    moves: [],
    grade: null,
    attempts: [],
    seconds: 0,
    isFinished: false,
  };
}

function withSitting(game: SetGame, tag: string, change: Partial<Sitting>): SetGame {
  const sitting = { ...game.sittings[tag], ...change } as Sitting;
  return { ...game, sittings: { ...game.sittings, [tag]: sitting } };
}

/** Takes in how the open game has gone so far. */
function withMarks(
  game: SetGame,
  marks: Partial<Record<keyof Marks, unknown>>,
): SetGame | undefined {
  const attempts = attemptsIn(game.list, marks);
  const { seconds } = marks;
  if (!game.open || !attempts || !isIntegerIn(seconds, 0, MAX_SECONDS)) return undefined;
  if (game.sittings[game.open]?.isFinished) return undefined;
  const practised = mergeAttempts(game.practised, attempts);
  return withSitting({ ...game, practised }, game.open, { attempts, seconds });
}

export const setRules: Rules<SetTypes> = {
  name: 'study-set',

  options: {
    items: {
      ...itemsOption(refuseSingleItem),
      same: isEditOf,
    },
  },

  endsByItself: true,
  playsOn: true,

  // When rows are added or removed, the others keep their results. A game in play is dealt anew.
  course: ({ sittings }) => Object.keys(sittings),
  adapt(moves, { list }, { items }) {
    const edited = items ?? SAMPLE;
    if (edited.length === list.length && edited.every(({ id }, row) => id === list[row]?.id))
      return moves;
    return moves.flatMap((move) =>
      move.type === 'keep'
        ? []
        : { ...move, ...('outcomes' in move && moveMarks(move, list, edited)) },
    );
  },

  start(turn) {
    turn.startRound();
    const list = turn.options.items ?? SAMPLE;
    return { list, open: null, sittings: {}, tested: [], practised: [], earlierSeconds: 0 };
  },

  moves: {
    open(game, { tag }, turn) {
      if (typeof tag !== 'string' || !TAG.test(tag) || game.open || isClosed(turn))
        return undefined;
      const last = game.sittings[tag];
      // A game that was left goes on, so that leaving takes back no wrong answer.
      if (last && !last.isFinished) return { ...game, open: tag };
      const earlierSeconds = game.earlierSeconds + (last?.seconds ?? 0);
      return withSitting({ ...game, open: tag, earlierSeconds }, tag, newSitting(game, turn));
    },

    keep(game, { tag, from, moves, grade }) {
      const kept = typeof tag === 'string' && TAG.test(tag) && game.sittings[tag]?.moves;
      if (!kept || !isIntegerIn(from, 0, kept.length)) return undefined;
      if (!Array.isArray(moves) || !moves.every(isObject)) return undefined;
      return withSitting(game, tag, {
        moves: [...kept.slice(0, from), ...(moves as unknown as Move[])],
        grade: typeof grade === 'number' ? grade : null,
      });
    },

    finish(before, { isTest, endsRound, ...marks }, turn) {
      const marked = withMarks(before, marks);
      const tag = before.open as string;
      if (!marked) return undefined;
      const attempts = isTest ? (marked.sittings[tag] as Sitting).attempts : [];
      const tested = mergeAttempts(marked.tested, attempts);
      const game = withSitting({ ...marked, tested }, tag, { isFinished: true });
      if (!endsRound) return game;

      const report = reportOf(game);
      const { rounds } = turn.options;
      if (turn.finished) turn.startRound();
      turn.endRound({ outcome: 'win', tag, grade: report.grade, report }, !rounds);
      if (rounds && turn.round < rounds) turn.startRound();
      return game;
    },

    close: (game, marks) =>
      game.open ? { ...(withMarks(game, marks) ?? game), open: null } : undefined,
  },

  view(game) {
    const { open, tested, list } = game;
    const count = (verdict: string): number =>
      tested.filter(({ outcome }) => outcome === verdict).length;
    const games = Object.entries(game.sittings as Record<string, Sitting>).map(
      ([tag, { attempts, isFinished }]) =>
        [
          tag,
          { answered: attempts.length, grade: gradeOf(attempts), finished: isFinished },
        ] as const,
    );
    return {
      phase: open ? 'playing' : 'menu',
      open,
      games: Object.fromEntries(games),
      score: count('right'),
      almost: count('almost'),
      total: list.length,
      misses: missedIds(game).size,
    };
  },
};
