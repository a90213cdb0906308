import type { Outcome } from '../../../engine/rules.js';
import type { Rgb } from './color.js';
import type { Difficulty } from './palette.js';

export interface Question {
  readonly count: number;
  /** Mixed when first looked at, so that a replay doesn't pay for rounds long past. */
  readonly colors: () => readonly Rgb[];
  readonly targetIndex: number;
  /** With a deck: the circles' names, and the colours asked for in this pass through it. */
  readonly names?: () => readonly string[];
  readonly asked?: readonly string[];
}

export interface ColorTypes {
  options: {
    choices: number;
    difficulty: Difficulty;
    tries: number | null;
    colors: readonly string[] | null;
  };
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
    /** With the author's own colours, each circle's name, which may be empty. */
    readonly names?: readonly string[];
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
