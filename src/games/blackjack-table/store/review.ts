import { Match } from '../../../engine/match.js';
import type { Card } from '../rules/cards.js';
import { choiceAt, decisionOf, type Choice, type Opinion } from '../rules/coach/advice.js';
import { checkpoint } from '../rules/coach/attempt.js';
import { valuesOf } from '../rules/coach/question.js';
import type { Decision } from '../rules/table.js';
import type { BlackjackAdvice, BlackjackMove, BlackjackTypes } from '../rules/types.js';

export interface Verdict {
  readonly move: BlackjackMove;
  readonly advice: BlackjackAdvice;
  /** Whether the move was the chart's, or the best for the exact cards. */
  readonly isBest: boolean;
}

/** What the coach makes of a game so far. */
export interface CoachReview {
  readonly decisions: number;
  /** How many of the decisions were no mistake. */
  readonly right: number;
  /** Of the latest move, if it was a decision. */
  readonly verdict?: Verdict;
}

/** One wrong play, with the cards of the first time that it was made. */
export interface Mistake {
  readonly cards: readonly Card[];
  readonly upCard: Card;
  readonly made: Decision;
  readonly opinion: Opinion;
  readonly times: number;
}

/** Judges a game from its moves alone, so that a resumed one keeps its accuracy and its mistakes. */
export class Reviewer {
  /** All that follows is as of the last move judged. */
  review: CoachReview = { decisions: 0, right: 0 };
  /** The decision that the last move made, and the one that it led to. */
  judged: Choice | undefined;
  due: Choice | undefined;
  /** The share of right decisions when a round last ended; `null` if there had been none. */
  grade: number | null = null;

  /** The game, played as far as it has been judged. */
  readonly #copy: Match<BlackjackTypes>;
  readonly #mistakes = new Map<string, Mistake>();

  constructor(readonly match: Match<BlackjackTypes>) {
    this.#copy = new Match(match.rules, match.seed, match.options);
    this.due = this.#nextChoice();
  }

  get mistakes(): Mistake[] {
    return [...this.#mistakes.values()];
  }

  get movesBehind(): number {
    return this.match.moves.length - this.#copy.moves.length;
  }

  /** Judges the moves made since it last did. It can be broken off, and goes on where it was. */
  catchUp(): CoachReview {
    while (this.movesBehind > 0) {
      const move = this.match.moves[this.#copy.moves.length] as BlackjackMove;
      const { decisions, right } = this.review;
      const due = move.type === 'stopPractice' ? undefined : this.due;
      const verdict = due && this.#judge(due, move);
      // What is practised after the end is judged, but not counted.
      this.review =
        verdict && !this.#copy.finished
          ? { decisions: decisions + 1, right: right + Number(verdict.isBest), verdict }
          : { decisions, right, ...(verdict && { verdict }) };
      this.#copy.play(move);
      this.#gradeEndedRound();
      [this.judged, this.due] = [due, this.#nextChoice()];
      checkpoint();
    }
    return this.review;
  }

  #gradeEndedRound(): void {
    const { decisions, right } = this.review;
    const hasEnded = this.#copy.events.some(({ type }) => type === 'game-end');
    if (hasEnded && decisions) this.grade = right / decisions;
  }

  #nextChoice(): Choice | undefined {
    const copy = this.#copy;
    return copy.game.phase === 'playing' ? choiceAt(copy.state, copy.options) : undefined;
  }

  #judge(choice: Choice, move: BlackjackMove): Verdict {
    const made = decisionOf(move);
    const isBest = choice.isRight(made);
    if (!isBest && !this.#copy.finished) this.#noteMistake(choice, made);
    return {
      move,
      isBest,
      // The chart's play is known to be right without these sums, so they wait until they are read.
      get advice() {
        return choice.advice();
      },
    };
  }

  #noteMistake({ cards, upCard, opinion: opine }: Choice, made: Decision): void {
    const opinion = opine();
    const key = [valuesOf(cards).sort(), valuesOf([upCard]), made, opinion.best].join(' ');
    const first = this.#mistakes.get(key) ?? { cards, upCard, made, opinion, times: 0 };
    this.#mistakes.set(key, { ...first, times: first.times + 1 });
  }
}
