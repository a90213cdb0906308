import { isIntegerIn } from '../../engine/json.js';
import { oneOf, wholeNumber } from '../../engine/options.js';
import type { Outcome, Rules, Turn } from '../../engine/rules.js';
import type { Rgb } from './rules/color.js';
import { deckModule } from './rules/deck.on-demand.js';
import { makePalette, type Difficulty } from './rules/palette.js';
import type { ColorTypes, Question } from './rules/types.js';

export type { ColorTypes, Difficulty, Rgb };

const POINTS_PER_ROUND = 3;
const MAX_CHOICES = 12;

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
    colors: {
      kind: 'text',
      code: 'content',
      fallback: null,
      help: 'Your own colours, in place of the children, as in `Brick #b5432e, #8ecae6, teal`.',
      parse: (input) =>
        deckModule.module ? deckModule.module.parseDeck(input) : (input as string[]),
    },
  },

  start: (turn) => ask({ score: 0, merit: 0 }, turn),

  moves: {
    guess(game, { index }, turn) {
      const isCircle = isIntegerIn(index, 0, game.question.count - 1);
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
    const target = colors[question.targetIndex] as Rgb;
    return {
      phase,
      score,
      target,
      colors,
      ...(question.names && { names: question.names() }),
      tried,
    };
  },
};

function ask(game: Pick<Game, 'score' | 'merit'> & Partial<Game>, turn: Turn<ColorTypes>): Game {
  const { options, random } = turn;
  const own = options.colors?.length
    ? deckModule.module?.askFrom(options.colors, options, random, game.question)
    : undefined;
  turn.startRound();
  return { ...game, phase: 'playing', question: own ?? mix(turn), tried: [] };
}

/** The target is drawn apart from the colours, so nothing about them can give it away. */
function mix({ options: { choices, difficulty }, random }: Turn<ColorTypes>): Question {
  const paletteNumber = random.below(0x1_0000_0000);
  const targetIndex = random.below(choices);
  let palette: Rgb[] | undefined;
  const colors = (): Rgb[] => (palette ??= makePalette(`${paletteNumber}`, choices, difficulty));
  return { count: choices, colors, targetIndex };
}

/** A round solved at the nth try is graded 1/n, and a lost one 0. */
function end(outcome: Outcome, game: Game, turn: Turn<ColorTypes>): Game {
  const tries = game.tried.length;
  const merit = game.merit + (outcome === 'win' ? 1 / tries : 0);
  turn.endRound({ outcome, score: game.score, tries, grade: merit / turn.round });
  return { ...game, phase: 'over', merit };
}
