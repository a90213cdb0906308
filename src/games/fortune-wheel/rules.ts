import { readOptions, refuse, toggle } from '../../engine/options.js';
import type { Context, Rules } from '../../engine/rules.js';
import { remoteOption, type AnswerExtras } from '../../promotions/rules/answer.js';
import type { Player } from '../../promotions/rules/entry.js';
import {
  award,
  drawByChance,
  hasCoupons,
  inStock,
  isEditOf,
  NO_AWARDS,
  type Awards,
} from '../../promotions/rules/prizes.js';
import { faultInAnswer, type WheelAnswer } from './rules/answer.js';
import {
  chancesOf,
  oddsOf,
  SAMPLE_SLICES,
  slicesOption,
  type Slice,
  type SliceInput,
  type WheelOdds,
} from './rules/slices.js';

export type { Slice, SliceInput, WheelAnswer, WheelOdds };

export interface WheelTypes {
  options: { faces: readonly Slice[] | null; removeWinner: boolean; remote: boolean };
  game: {
    /** Those that can still be won. */
    readonly slices: readonly Slice[];
    /** The ids of those that have left, in the order that they won. */
    readonly removed: readonly string[];
    readonly spin: {
      /** The wheel as it was spun, and which of its slices won. */
      readonly slices: readonly Slice[];
      readonly winner: number;
      /** How far across that slice the pointer rests, from 0 to 1. */
      readonly across: number;
    } | null;
    readonly awards: Awards;
  };
  move:
    | { type: 'spin'; answer?: WheelAnswer }
    /** Stands for a spin that was made before the names were edited. */
    | { type: 'remove'; id: string };
  view: {
    /** The rules are always `idle`: registration and a turning wheel belong to the store. */
    readonly phase: 'register' | 'idle' | 'spinning';
    readonly prize: string | null;
    readonly slices: readonly string[];
  };
  result: AnswerExtras & { readonly outcome: 'win' | 'loss'; readonly prize: string };
  events: { 'player-register': Player };
}

/** Whether it draws names or questions until none is left, with nothing at stake. */
const isPicker = ({ removeWinner, rounds, faces }: Context<WheelTypes>['options']): boolean =>
  removeWinner && !rounds && !hasCoupons(faces);

export const wheelRules: Rules<WheelTypes> = {
  name: 'fortune-wheel',

  options: {
    faces: slicesOption,
    removeWinner: {
      ...toggle(false),
      help: 'A slice that has won leaves the wheel. The game finishes when none is left.',
    },
    remote: remoteOption,
  },

  start: ({ options }) => ({
    slices: inStock(options.faces ?? SAMPLE_SLICES),
    removed: [],
    spin: null,
    awards: NO_AWARDS,
  }),

  moves: {
    spin(game, move, turn) {
      const { slices, removed } = game;
      const { options, random } = turn;
      // A server decides every spin of a game, or none of them.
      const isBadAnswer = options.remote
        ? faultInAnswer(move.answer, slices)
        : move.answer !== undefined;
      if (isBadAnswer) return undefined;
      const answer = move.answer as WheelAnswer | undefined;

      turn.startRound();
      // The prize that a server names may be on the wheel more than once.
      const drawn = answer ? slices.filter(({ id }) => id === answer.prize) : slices;
      const won = drawn[drawByChance(chancesOf(drawn), random)] as Slice;
      const spin = { slices, winner: slices.indexOf(won), across: random.fraction() };
      const left = options.removeWinner ? slices.filter((slice) => slice !== won) : slices;

      const { extras, awards, isRecordFull } = award(game.awards, {
        round: turn.round,
        won,
        answer,
      });
      turn.endRound(
        { outcome: won.outcome ?? 'win', prize: won.id, grade: null, ...extras },
        left.length === 0 || isRecordFull,
      );
      return {
        slices: left,
        removed: options.removeWinner ? [...removed, won.id] : removed,
        spin,
        awards,
      };
    },

    remove(game, { id }, { options }) {
      if (!isPicker(options) || typeof id !== 'string') return undefined;
      const gone = game.slices.find((slice) => slice.id === id);
      const slices = game.slices.filter((slice) => slice !== gone);
      return slices.length ? { ...game, slices, removed: [...game.removed, id] } : undefined;
    },
  },

  outlastsEdit: (saved, { faces }) =>
    (isPicker(saved) || (!!saved.rounds && hasCoupons(saved.faces))) &&
    isEditOf(saved.faces, faces),
  adapt: (moves, { removed }, options, before) =>
    isPicker(options) && !slicesOption.same?.(options.faces, before.faces)
      ? removed.map((id) => ({ type: 'remove', id }))
      : moves,
  course: ({ slices, removed, spin, awards }) => [
    awards.coupons,
    removed.length ? removed : [spin?.slices[spin.winner]?.id, slices.map(({ id }) => id)],
  ],

  view: ({ slices, spin }) => ({
    phase: 'idle',
    prize: spin?.slices[spin.winner]?.id ?? null,
    slices: slices.map(({ id }) => id),
  }),
};

/** The exact odds of a wheel that draws its own results. Throws on slices that it can't read. */
export function wheelOdds(options: { faces?: readonly SliceInput[] | null } = {}): WheelOdds {
  const { values, problems } = readOptions(wheelRules.options, options);
  if (problems[0]) refuse(problems[0].message);
  return oddsOf(inStock(values.faces ?? SAMPLE_SLICES));
}
