import type { Clock } from './clock.js';

/** One moment in the showing of a move. */
export interface Step<View = object> {
  /** The fields of the state that look otherwise for as long as this step lasts. */
  readonly view?: Partial<View>;
  /** How long it lasts. Absent: the next step follows at once. */
  readonly milliseconds?: number;
  /** A word for what happens as it begins, such as `flip`. Dances and sounds hang on these. */
  readonly cue?: string;
}

export interface TimelineListener {
  /** A step with a cue has begun. Skipped steps give none. */
  cued(cue: string): void;
  /** A delay is over: the next step has begun, or the last has ended. */
  advanced(wasSkipped: boolean): void;
}

/** Plays a move's steps, one after another. */
export class Timeline<Shown extends Step = Step> {
  #step: Shown | undefined;
  #upcoming: Shown[] = [];
  #then: (() => void) | undefined;
  #cancelDelay: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly listener: TimelineListener,
  ) {}

  /** Whether a step is still lasting. */
  get running(): boolean {
    return this.#cancelDelay !== undefined;
  }

  /** The latest step to begin, which stays once it is over. */
  get step(): Shown | undefined {
    return this.#step;
  }

  /** Plays these steps in place of any that are left. `then` runs when the last has ended. */
  play(steps: readonly Shown[], then?: () => void): void {
    this.#stopDelay();
    this.#step = undefined;
    this.#upcoming = [...steps];
    this.#then = then;
    this.#advance();
  }

  /** Jumps to the end, and to the end of whatever `then` plays next. */
  skip(): void {
    while (this.running) {
      this.#step = this.#upcoming.splice(0).at(-1) ?? this.#step;
      this.#endStep(true);
    }
  }

  /** Drops the steps, without their `then`. */
  clear(): void {
    this.play([]);
  }

  #advance(): void {
    for (let step; (step = this.#upcoming.shift());) {
      this.#step = step;
      if (step.cue) this.listener.cued(step.cue);
      if (step.milliseconds === undefined) continue;
      this.#cancelDelay = this.clock.after(step.milliseconds, () => this.#endStep(false));
      return;
    }
    this.#then?.();
  }

  #endStep(wasSkipped: boolean): void {
    this.#stopDelay();
    this.#advance();
    this.listener.advanced(wasSkipped);
  }

  #stopDelay(): void {
    this.#cancelDelay?.();
    this.#cancelDelay = undefined;
  }
}
