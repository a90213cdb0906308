import type { GameElement } from '../../../element/game-element.js';
import type { RoundResult } from '../../../engine/rules.js';
import type { Face } from '../../../content/rules/faces.js';
import type { GameSetup } from '../../game-setup.js';
import { reportHardPairs } from './hard-pairs.js';
import { timespan, type Lms } from './lms.js';
import { packProgress, unpackProgress } from './progress.js';

export type Game = GameElement & { readonly faces?: readonly Face[] | null };

type Result = RoundResult & { readonly hard?: readonly string[] };

const SAVE_DELAY = 1000;
const NEED_STORAGE = ['persist', 'repeat', 'history'];

/** The LMS keeps each learner's game. The browser's storage would hand it to the next at that desk. */
export const withoutBrowserStorage = (setup: GameSetup): GameSetup => ({
  ...setup,
  attributes: Object.fromEntries(
    Object.entries(setup.attributes).filter(([name]) => !NEED_STORAGE.includes(name)),
  ),
});

/** A game as a SCORM lesson: it resumes the learner's game, and reports how that goes. */
export class Lesson {
  readonly #start = performance.now();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly game: Game,
    private readonly lms: Lms,
  ) {}

  begin(): void {
    const { lms } = this;
    this.#resume();
    // A teacher's preview, or a look back at a finished attempt, leaves the results alone.
    if (!/^(browse|review)$/.test(lms.get('cmi.core.lesson_mode'))) this.#track();
    addEventListener('pagehide', () => lms.finish());
    // The session has ended, so a page that comes back from the browser's cache needs a new one.
    addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  }

  #resume(): void {
    const record = unpackProgress(this.lms.get('cmi.suspend_data'), this.game.save());
    if (record) this.game.load(record);
  }

  #track(): void {
    const { game, lms } = this;
    if (!/^(completed|passed|failed)$/.test(lms.get('cmi.core.lesson_status'))) {
      lms.set('cmi.core.lesson_status', 'incomplete');
    }
    this.#save();
    game.addEventListener('game-move', () => {
      this.#timer ??= setTimeout(() => this.#save(), SAVE_DELAY);
    });
    game.addEventListener('game-end', ({ detail }) => {
      reportHardPairs(lms, (detail as Result).hard ?? [], game.faces ?? []);
      this.#save();
    });
    document.addEventListener('visibilitychange', () => document.hidden && this.#save());
    addEventListener('pagehide', () => this.#save());
  }

  #save(): void {
    const { game, lms } = this;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (game.result) this.#reportResult(game.result);
    // When a game outgrows the room, the last progress that fitted stays.
    const progress = packProgress(game.save());
    if (progress) lms.set('cmi.suspend_data', progress);
    lms.set('cmi.core.session_time', timespan(performance.now() - this.#start));
    lms.set('cmi.core.exit', game.result?.final ? '' : 'suspend');
    lms.commit();
  }

  #reportResult({ grade, final }: Result): void {
    const { game, lms } = this;
    const score = typeof grade === 'number' ? Math.round(grade * 100) : undefined;
    if (score !== undefined) {
      lms.set('cmi.core.score.min', 0);
      lms.set('cmi.core.score.max', 100);
      lms.set('cmi.core.score.raw', score);
    }
    // As in a form, a game with no set number of rounds is complete after its first.
    if (final || !game.rounds) lms.set('cmi.core.lesson_status', this.#statusFor(score));
  }

  #statusFor(score: number | undefined): string {
    const passMark = parseFloat(this.lms.get('cmi.student_data.mastery_score'));
    if (score === undefined || Number.isNaN(passMark)) return 'completed';
    return score >= passMark ? 'passed' : 'failed';
  }
}
