import type { Match } from '../../../engine/match.js';
import type { Rules } from '../../../engine/rules.js';
import type { Clock } from '../../../store/clock.js';
import { choiceAt, type Opinion } from '../rules/coach/advice.js';
import { strategyChart } from '../rules/coach/chart.js';
import type { BlackjackAdvice, BlackjackChart, BlackjackTypes } from '../rules/types.js';
import { rehearsalOf } from './rehearsal.js';
import { Reviewer, type CoachReview } from './review.js';
import { Task } from './task.js';

/** So few moves are judged at once, which keeps `state` whole for any script that reads it. */
const FEW_MOVES = 20;

interface CoachedGame {
  readonly rules: Rules<BlackjackTypes>;
  readonly match: Match<BlackjackTypes>;
  refresh(): void;
}

/**
 * The coach at one table, who never keeps the page waiting. A `request…` method gives its answer if
 * that is at hand. If not, it gives `undefined`, works on in slices, and then refreshes the game.
 */
export class Coach {
  #reviewer: Reviewer | undefined;
  /** The latest task of each kind, and what it is about. */
  readonly #tasks = new Map<string, { subject: unknown; task: Task<unknown> }>();

  constructor(
    private readonly game: CoachedGame,
    private readonly clock: Clock,
  ) {}

  /** Judges the whole game now, however long that takes. */
  review(): CoachReview {
    return this.#currentReviewer().catchUp();
  }

  /** Gives the reviewer once every move has been judged. */
  requestReview(): Reviewer | undefined {
    const reviewer = this.#currentReviewer();
    const catchUp = (): CoachReview => reviewer.catchUp();
    if (reviewer.movesBehind <= FEW_MOVES) catchUp();
    // A game that has been judged falls far behind again if its coach is taken away for a while.
    else if (this.#request('review', reviewer, catchUp)) catchUp();
    return reviewer.movesBehind === 0 ? reviewer : undefined;
  }

  /** The opinion on the decision that is due, or on the one that the latest move made. */
  requestOpinion(about: 'due' | 'judged'): Opinion | undefined {
    const choice = this.requestReview()?.[about];
    return choice && this.#request(about, choice, choice.opinion);
  }

  requestChart(): BlackjackChart | undefined {
    const { options } = this.game.match;
    return this.#request('chart', options, () => strategyChart(options));
  }

  /** Whether a stored drill can be resumed at once, which takes a verdict on each of its plays. */
  requestRehearsal(stored: string): boolean {
    let rehearse: (() => true) | undefined;
    const work = (): true => (rehearse ??= rehearsalOf(this.game.rules, stored, FEW_MOVES))();
    return this.#request('rehearsal', stored, work) ?? false;
  }

  advise(): Promise<BlackjackAdvice | null> {
    const { state, options } = this.game.match;
    const choice = choiceAt(state, options);
    return new Promise((resolve) => {
      const advice = choice ? new Task(choice.advice, this.clock, resolve).result : null;
      if (advice !== undefined) resolve(advice);
    });
  }

  #currentReviewer(): Reviewer {
    const { match } = this.game;
    if (this.#reviewer?.match !== match) this.#reviewer = new Reviewer(match);
    return this.#reviewer;
  }

  #request<Result>(kind: string, subject: unknown, work: () => Result): Result | undefined {
    let latest = this.#tasks.get(kind);
    if (!latest || latest.subject !== subject) {
      latest?.task.cancel();
      latest = { subject, task: new Task<unknown>(work, this.clock, () => this.game.refresh()) };
      this.#tasks.set(kind, latest);
    }
    return latest.task.result as Result | undefined;
  }
}
