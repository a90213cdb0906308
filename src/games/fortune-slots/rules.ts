import { remoteOption, type AnswerExtras } from '../../promotions/rules/answer.js';
import {
  award,
  hasCoupons,
  isEditOf,
  NO_AWARDS,
  type Awards,
} from '../../promotions/rules/prizes.js';
import type { Player } from '../../promotions/rules/entry.js';
import type { Face, FaceInput } from '../../content/rules/faces.js';
import { isIntegerIn } from '../../engine/json.js';
import { MAX_BALANCE } from '../../engine/limits.js';
import { readOptions, refuse, wholeNumber } from '../../engine/options.js';
import type { Outcome, Rules } from '../../engine/rules.js';
import { faultInAnswer, gridFor, type SpinAnswer } from './rules/answer.js';
import { CELLS, winningLines, type Grid, type WinningLine } from './rules/grid.js';
import { winChance } from './rules/odds.js';
import { drawSymbol, makeReel, symbolsOption, type Reel } from './rules/reel.js';

export type { SpinAnswer, WinningLine };

interface Spin extends AnswerExtras {
  readonly grid: Grid;
  readonly lines: readonly WinningLine[];
}

export interface SlotsTypes {
  options: {
    startCredits: number;
    cost: number;
    prize: number;
    faces: readonly Face[] | null;
    remote: boolean;
  };
  game: {
    readonly reel: Reel;
    readonly credits: number;
    readonly spin: Spin | null;
    readonly awards: Awards;
  };
  move: { type: 'spin'; answer?: SpinAnswer } | { type: 'addCredits'; amount: number };
  view: Omit<Spin, 'grid'> & {
    /** The rules are always `idle`: registration and turning reels belong to the store. */
    readonly phase: 'register' | 'idle' | 'spinning';
    readonly credits: number;
    readonly grid: Grid | null;
  };
  result: Spin & { readonly outcome: Outcome; readonly prize: number; readonly credits: number };
  events: {
    'player-register': Player;
    'credits-change': { readonly credits: number; readonly change: number };
    'topup-request': { readonly amount: number };
  };
}

export const slotsRules: Rules<SlotsTypes> = {
  name: 'fortune-slots',

  options: {
    startCredits: {
      ...wholeNumber(0, MAX_BALANCE, 10),
      help: 'The credits that the player starts with.',
    },
    cost: { ...wholeNumber(1, MAX_BALANCE, 1), help: 'The credits that a spin costs.' },
    prize: {
      ...wholeNumber(0, MAX_BALANCE, 50),
      help: 'The credits that a winning spin pays, however many lines it has.',
    },
    faces: symbolsOption,
    remote: remoteOption,
  },

  outlastsEdit: ({ rounds, faces }, edited) =>
    !!rounds && hasCoupons(faces) && isEditOf(faces, edited.faces),

  start: ({ options }) => ({
    reel: makeReel(options.faces),
    credits: options.startCredits,
    spin: null,
    awards: NO_AWARDS,
  }),

  moves: {
    spin({ reel, credits, awards: before }, move, turn) {
      const { options, random } = turn;
      // A server decides every spin of a game, or none of them.
      const isBadAnswer = options.remote
        ? faultInAnswer(move.answer, reel)
        : move.answer !== undefined;
      if (isBadAnswer || credits < options.cost) return undefined;
      const answer = move.answer as SpinAnswer | undefined;

      turn.startRound();
      credits -= options.cost;
      const grid = answer
        ? gridFor(answer, reel, random)
        : CELLS.map(() => drawSymbol(reel, random));
      const lines = winningLines(grid);
      const isWin = lines.length > 0;
      // One prize, however many lines there are.
      const prize = isWin ? Math.min(options.prize, MAX_BALANCE - credits) : 0;
      credits += prize;

      const winners = lines.map(({ symbol }) => reel.symbols[reel.ids.indexOf(symbol)] as Face);
      const won = winners.find(({ code }) => code) ?? winners[0];
      const { extras, awards, isRecordFull } = award(before, { round: turn.round, won, answer });
      turn.endRound(
        { outcome: isWin ? 'win' : 'loss', grid, lines, prize, credits, grade: null, ...extras },
        isRecordFull,
      );
      return { reel, credits, spin: { grid, lines, ...extras }, awards };
    },

    addCredits: (game, { amount }) =>
      isIntegerIn(amount, 1, MAX_BALANCE - game.credits)
        ? { ...game, credits: game.credits + amount }
        : undefined,
  },

  view: ({ credits, spin }) => ({ phase: 'idle', credits, grid: null, lines: [], ...spin }),
};

export interface SlotsOdds {
  /** The chance that a spin wins, from 0 to 1. */
  readonly win: number;
  /** The credits won, on average, for each credit spent. */
  readonly payback: number;
}

/** The exact odds of a machine that draws its own results. Throws on an option that it can't read. */
export function slotsOdds(
  options: { faces?: readonly FaceInput[] | null; cost?: number; prize?: number } = {},
): SlotsOdds {
  const { values, problems } = readOptions(slotsRules.options, options);
  if (problems[0]) refuse(problems[0].message);
  const win = winChance(makeReel(values.faces));
  return { win, payback: (win * values.prize) / values.cost };
}
