import type { Course } from '../../../engine/course.js';
import type { GameRecord, RoundResult } from '../../../engine/rules.js';
import { isDaily } from '../../../store/seed.js';
import type { Report } from '../../../study/rules/report.js';
import type { GameSetup } from '../../game-setup.js';
import { writeInteractions } from './interactions.js';
import { timespan, type Lms } from './lms.js';
import { packProgress, unpackProgress } from './progress.js';
import type { Notice } from './texts.js';

/** What a lesson needs of a game's element. Its other properties are its settings. */
export interface Game {
  readonly [setting: string]: unknown;
  readonly rounds: number | null;
  readonly result: RoundResult | null;
  readonly report?: Report;
  save(): GameRecord;
  load(record: GameRecord): boolean;
}

/** A commit stops the page until the LMS answers, so it waits for a pause in play, within reason. */
const PAUSE = 10_000;
const LONGEST_UNSAVED = 60_000;
const RETRY_DELAY = 30_000;

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';

/**
 * The LMS keeps each learner's game. The browser's storage would hand it to the next at that desk,
 * and a daily seed would end it at midnight.
 */
export function withoutBrowserState(setup: GameSetup): GameSetup {
  const attributes = { ...setup.attributes };
  delete attributes.persist;
  delete attributes.repeat;
  delete attributes.history;
  if (isDaily({ seed: attributes.seed?.trim() })) delete attributes.seed;
  return { ...setup, attributes };
}

/** A game as a SCORM lesson: it resumes the learner's game, and reports how that goes. */
export class Lesson {
  readonly #start = Date.now();
  readonly #isRecorded: boolean;
  /** The rounds that complete a game which has no end and no list. */
  readonly #length: number;
  #hasCompleted: boolean;
  /** The best score of a completed game in this attempt. */
  #best: number | undefined;
  /** The LMS has progress that this package can't open. It stays until the learner plays. */
  #isForeign: boolean;
  #unsavedSince: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** @param tell Is given what the learner should know, or `undefined` once all is well. */
  constructor(
    private readonly game: Game,
    private readonly course: Course,
    private readonly lms: Lms,
    private readonly tell: (notice: Notice | undefined) => void,
  ) {
    const settings = course.settings?.(game) ?? {};
    this.#length = Number(settings.rounds ?? (game.report ? Infinity : 1));
    this.#isForeign = !this.#resume(settings);

    const status = lms.get(STATUS);
    const score = lms.get(SCORE);
    const mode = lms.get('cmi.core.lesson_mode');
    this.#hasCompleted = /^(completed|passed|failed)$/.test(status);
    this.#isRecorded =
      !/^(browse|review)$/.test(mode) && lms.get('cmi.core.credit') !== 'no-credit';
    if (!this.#isRecorded) {
      // Moodle takes a lesson that is left `not attempted` for completed.
      if (/^(not attempted|)$/.test(status)) lms.set(STATUS, 'browsed');
      tell(mode === 'review' ? 'review' : 'notRecorded');
      return;
    }
    if (!this.#hasCompleted) this.#beginAttempt(score);
    else if (score) this.#best = Number(score);
    this.save();
  }

  moved(): void {
    this.#isForeign = false;
    this.#unsavedSince ??= Date.now();
    this.#saveIn(Math.min(PAUSE, this.#unsavedSince + LONGEST_UNSAVED - Date.now()));
  }

  save(): void {
    if (!this.#isRecorded) return;
    const { game, lms } = this;
    clearTimeout(this.#timer);
    this.#unsavedSince = undefined;
    const grade = this.#completedGrade();
    if (grade !== undefined) this.#complete(this.course.isSelfMarked ? null : grade);
    // When a game outgrows the room, the last progress that fitted stays.
    const progress = !this.#isForeign && packProgress(game.save(), this.course);
    const isKept = !!progress && lms.set('cmi.suspend_data', progress);
    lms.set('cmi.core.session_time', timespan(Date.now() - this.#start));
    lms.set('cmi.core.exit', game.result?.final ? '' : 'suspend');
    if (!lms.commit()) {
      this.tell('notSaved');
      this.#saveIn(RETRY_DELAY);
    } else if (this.#isForeign) this.tell('changed');
    else this.tell(isKept || game.result?.final ? undefined : 'tooLong');
  }

  /** The learner has looked away, and may not be back. */
  pause(): void {
    this.save();
    const { report } = this.game;
    if (!this.#isRecorded || this.#hasCompleted || !report) return;
    // A closing page can send only so much, so the progress has gone first.
    writeInteractions(this.lms, report);
    this.lms.commit();
  }

  leave(): void {
    this.pause();
    clearTimeout(this.#timer);
    this.lms.finish();
  }

  /** Returns `false` if the LMS has progress that doesn't open. */
  #resume(settings: object): boolean {
    const { game, course, lms } = this;
    const progress = lms.get('cmi.suspend_data');
    const unpack = (): GameRecord | undefined => unpackProgress(progress, game.save(), course);
    // An earlier release played the author's own settings, and a game begun that way goes on so.
    const earlier = unpack();
    if (earlier?.moves.length) return game.load(earlier);
    Object.assign(game, settings);
    const record = unpack();
    return record ? game.load(record) : !progress || !!earlier;
  }

  /** @param score What an earlier release reported of an unfinished game. */
  #beginAttempt(score: string): void {
    const { lms } = this;
    lms.set(STATUS, 'incomplete');
    if (!score) return;
    lms.set(SCORE, '');
    // Moodle reads a blank as 0, which would fail the learner.
    if (lms.get(SCORE)) lms.set(SCORE, score);
  }

  /** The grade of a completed game, which is `null` where only luck plays. */
  #completedGrade(): number | null | undefined {
    const { result, report, rounds } = this.game;
    if (!result) return undefined;
    const { final, round, grade = null } = result;
    // Rounds that were never reached, as when the chips ran out, count as missed.
    if (final) return grade && rounds && !report ? (grade * round) / rounds : grade;
    if (rounds) return undefined;
    if (report?.items.every(({ outcome }) => outcome !== 'unseen')) return report.grade;
    return round >= this.#length ? grade : undefined;
  }

  /** Until now there is no score, since an LMS takes any for the last word. A worse one is ignored. */
  #complete(grade: number | null): void {
    const { game, lms } = this;
    const score = grade === null ? undefined : Math.round(grade * 100);
    if (this.#hasCompleted && (score ?? -1) <= (this.#best ?? -1)) return;
    this.#hasCompleted = true;
    this.#best = score;
    if (score !== undefined) {
      lms.set('cmi.core.score.min', 0);
      lms.set('cmi.core.score.max', 100);
      lms.set(SCORE, score);
    }
    const passMark = parseFloat(lms.get('cmi.student_data.mastery_score'));
    if (score === undefined || Number.isNaN(passMark)) lms.set(STATUS, 'completed');
    else lms.set(STATUS, score >= passMark ? 'passed' : 'failed');
    if (game.report) writeInteractions(lms, game.report);
  }

  #saveIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), milliseconds);
  }
}
