import { isIntegerIn } from '../../engine/json.js';
import { oneOf, wholeNumber } from '../../engine/options.js';
import type { Outcome, Rules, Turn } from '../../engine/rules.js';
import type { Rgb } from './rules/color.js';
import { makePalette, type Difficulty } from './rules/palette.js';

export type { Difficulty, Rgb };

const POINTS_PER_ROUND = 3;
const MAX_CHOICES = 12;

interface Question {
  /** Mixed when first looked at, so that a replay doesn't pay for rounds long past. */
  readonly colors: () => readonly Rgb[];
  readonly targetIndex: number;
}

export interface ColorTypes {
  options: { choices: number; difficulty: Difficulty; tries: number | null };
  game: {
    readonly phase: 'playing' | 'over';
    readonly score: number;
    /** The sum of the grades of the rounds that have ended. */
    readonly merit: number;
    readonly question: Question;
    readonly tried: readonly number[];
  };
  move: { type: 'guess'; index: number } | { type: 'next' };
  view: {
    readonly phase: 'playing' | 'over';
    readonly score: number;
    readonly target: Rgb;
    readonly colors: readonly Rgb[];
    readonly tried: readonly number[];
  };
  result: {
    readonly outcome: Outcome;
    readonly score: number;
    readonly tries: number;
    readonly grade: number;
  };
  events: object;
}

type Game = ColorTypes['game'];

export const colorRules: Rules<ColorTypes> = {
  name: 'color-guess',

  options: {
    choices: {
      ...wholeNumber(2, MAX_CHOICES, 6),
      help: 'How many circles there are, from 2 to 12.',
    },
    difficulty: {
      ...oneOf(['easy', 'normal', 'hard'], 'normal'),
      help: 'How near the colours lie to one another: `easy`, `normal` or `hard`.',
    },
    tries: {
      ...wholeNumber(1, MAX_CHOICES - 1, null),
      help: 'Loses the round, and shows the answer, after this many misses. Absent: no limit.',
      conflict: ({ tries, choices }) =>
        Number(tries) >= Number(choices) ? 'use fewer tries than there are choices' : undefined,
    },
  },

  start: (turn) => ask({ score: 0, merit: 0 }, turn),

  moves: {
    guess(game, { index }, turn) {
      const isCircle = isIntegerIn(index, 0, turn.options.choices - 1);
      if (game.phase === 'over' || !isCircle || game.tried.includes(index)) return undefined;

      const guessed = { ...game, tried: [...game.tried, index] };
      if (index === game.question.targetIndex) {
        return end('win', { ...guessed, score: game.score + POINTS_PER_ROUND }, turn);
      }
      return guessed.tried.length === turn.options.tries ? end('loss', guessed, turn) : guessed;
    },

    next(game, _move, turn) {
      const ended = game.phase === 'over' ? game : end('loss', game, turn);
      return turn.finished ? ended : ask(ended, turn);
    },
  },

  view({ phase, score, question, tried }) {
    const colors = question.colors();
    return { phase, score, target: colors[question.targetIndex] as Rgb, colors, tried };
  },
};

/** The target is drawn apart from the colours, so nothing about them can give it away. */
function ask({ score, merit }: Pick<Game, 'score' | 'merit'>, turn: Turn<ColorTypes>): Game {
  const { choices, difficulty } = turn.options;
  const paletteNumber = turn.random.below(0x1_0000_0000);
  const targetIndex = turn.random.below(choices);
  let palette: Rgb[] | undefined;
  const colors = (): Rgb[] => (palette ??= makePalette(`${paletteNumber}`, choices, difficulty));
  turn.startRound();
  return { phase: 'playing', score, merit, question: { colors, targetIndex }, tried: [] };
}

/** A round solved at the nth try is graded 1/n, and a lost one 0. */
function end(outcome: Outcome, game: Game, turn: Turn<ColorTypes>): Game {
  const tries = game.tried.length;
  const merit = game.merit + (outcome === 'win' ? 1 / tries : 0);
  turn.endRound({ outcome, score: game.score, tries, grade: merit / turn.round });
  return { ...game, phase: 'over', merit };
}
