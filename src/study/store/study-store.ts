import type { Config } from '../../engine/options.js';
import type { Rules } from '../../engine/rules.js';
import type { Settings } from '../../engine/settings.js';
import type { Admission, AnyValues, GameDefinition, Played } from '../../store/definition.js';
import type { Environment } from '../../store/environment.js';
import { GameStore } from '../../store/game-store.js';
import type { Step } from '../../store/timeline.js';
import type { Report } from '../rules/report.js';
import { reportOf } from '../rules/study-rules.js';
import type { OwnTypes, StudyTypes } from '../rules/types.js';
import { Stopwatch } from './stopwatch.js';

/** Nothing here takes time. An attempt that ends its round has the round's outcome for a cue. */
function studySteps({ before, after, result }: Played<StudyTypes, object>): Step[] {
  if (after.questions !== before.questions) return [{ cue: 'deal' }];
  const attempt = after.latest !== before.latest && after.latest.at(-1);
  return attempt && !result ? [{ cue: attempt.outcome === 'wrong' ? 'miss' : 'match' }] : [];
}

/** A study game in play, with its report and the time that it has taken. */
export class StudyStore<
  Own extends OwnTypes,
  Values extends AnyValues = AnyValues,
> extends GameStore<StudyTypes<Own>, Values> {
  readonly #stopwatch = new Stopwatch(this.clock);

  constructor(
    game: Rules<StudyTypes<Own>> | GameDefinition<StudyTypes<Own>, Values>,
    config?: Config<Values> | Settings,
    environment?: Environment,
  ) {
    const steps = studySteps as GameDefinition<StudyTypes<Own>, Values>['steps'];
    super({ steps, ...('moves' in game ? { rules: game } : game) }, config, environment);
    this.replacements.add((origin) => {
      const counted = origin === 'continued' ? this.#stopwatch.milliseconds : 0;
      this.#stopwatch.milliseconds = Math.max(counted, this.match.game.seconds * 1000);
    });
  }

  /** The class of store for a game that adds nothing to it. */
  static of<Own extends OwnTypes>(
    rules: Rules<StudyTypes<Own>>,
  ): new (config?: Config<AnyValues> | Settings, environment?: Environment) => StudyStore<Own> {
    return class extends StudyStore<Own> {
      constructor(config?: Config<AnyValues> | Settings, environment?: Environment) {
        super(rules, config, environment);
      }
    };
  }

  /** How each item went at its first attempt, with the grade and the seconds taken. */
  get report(): Report {
    return reportOf(this.match.game);
  }

  /** Once a round is over, deals the next. */
  next(): boolean {
    return this.play({ type: 'next' });
  }

  /** Once the game is finished, goes through its misses again. The grade stays as it is. */
  practise(): boolean {
    return this.play({ type: 'practise' });
  }

  /** Leaves the practice, and goes back to the ending. */
  stopPractice(): boolean {
    return this.play({ type: 'stopPractice' });
  }

  override play(move: StudyTypes<Own>['move']): boolean {
    this.catchUp();
    const seconds = Math.floor(this.#stopwatch.milliseconds / 1000);
    // The time so far is saved with each move that may count.
    const counts =
      move.type !== 'next' && this.admit(move) !== 'refuse' && this.match.prepare(move);
    if (counts) this.note({ type: 'clock', seconds });
    return super.play(move);
  }

  override setVisible(isVisible: boolean): void {
    if (isVisible) this.#stopwatch.resume();
    else this.#stopwatch.pause();
    super.setVisible(isVisible);
  }

  protected override admit({ type }: StudyTypes<Own>['move']): Admission {
    return type === 'clock' ? 'refuse' : 'interrupt';
  }
}
