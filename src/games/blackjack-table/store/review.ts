import { Match } from '../../../engine/match.js';
import { advise, isBestMove } from '../rules/coach.js';
import type { BlackjackAdvice, BlackjackMove, BlackjackTypes } from '../rules/types.js';

/** What the coach makes of a game so far. */
export interface Review {
  readonly decisions: number;
  /** How many of the decisions were the best. */
  readonly right: number;
  /** Of the latest move, if it was a decision. */
  readonly verdict?: {
    readonly move: BlackjackMove;
    readonly advice: BlackjackAdvice;
    readonly isBest: boolean;
  };
}

type Game = Match<BlackjackTypes>;

/** For each game, a copy that has been played as far as it was last reviewed. */
const progress = new WeakMap<Game, { copy: Game; review: Review }>();

/** Judges a game from its moves alone, so that a resumed one keeps its accuracy. */
export function review(game: Game): Review {
  const known = progress.get(game);
  const copy = known?.copy ?? new Match(game.rules, game.seed, game.options);
  let review = known?.review ?? { decisions: 0, right: 0 };
  for (const move of game.moves.slice(copy.moves.length)) {
    const advice = copy.game.phase === 'playing' ? advise(copy.state, copy.options) : null;
    review = judge(review, advice, move);
    copy.play(move);
  }
  progress.set(game, { copy, review });
  return review;
}

function judge(
  { decisions, right }: Review,
  advice: BlackjackAdvice | null,
  move: BlackjackMove,
): Review {
  if (!advice) return { decisions, right };
  const isBest = isBestMove(advice, move);
  return {
    decisions: decisions + 1,
    right: right + Number(isBest),
    verdict: { move, advice, isBest },
  };
}
