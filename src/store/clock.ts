/** All that a store knows of time. Hand in your own to run a game faster, or in a test. */
export interface Clock {
  /** Milliseconds from any fixed moment. */
  now(): number;
  /** The player's date, as YYYY-MM-DD. */
  today(): string;
  /** Runs a task after a delay, and gives the function that cancels it. */
  after(milliseconds: number, task: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => performance.now(),

  today() {
    const now = new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  },

  after(milliseconds, task) {
    const handle = setTimeout(task, milliseconds);
    return () => clearTimeout(handle);
  },
};

interface Alarm {
  readonly time: number;
  readonly task: () => void;
  cancel?: () => void;
}

/** A clock that can stand still, together with every delay that was set on it. */
export class PausableClock implements Clock {
  readonly #alarms = new Set<Alarm>();
  #pausedAt: number | undefined;
  #timePaused = 0;

  constructor(private readonly source: Clock) {}

  now(): number {
    return (this.#pausedAt ?? this.source.now()) - this.#timePaused;
  }

  today(): string {
    return this.source.today();
  }

  after(milliseconds: number, task: () => void): () => void {
    const alarm: Alarm = { time: this.now() + milliseconds, task };
    this.#alarms.add(alarm);
    if (this.#pausedAt === undefined) this.#set(alarm, milliseconds);
    return () => {
      this.#alarms.delete(alarm);
      alarm.cancel?.();
    };
  }

  pause(): void {
    this.#pausedAt ??= this.source.now();
    for (const alarm of this.#alarms) alarm.cancel?.();
  }

  resume(): void {
    if (this.#pausedAt === undefined) return;
    this.#timePaused += this.source.now() - this.#pausedAt;
    this.#pausedAt = undefined;
    for (const alarm of this.#alarms) this.#set(alarm, alarm.time - this.now());
  }

  #set(alarm: Alarm, milliseconds: number): void {
    alarm.cancel = this.source.after(Math.max(milliseconds, 0), () => {
      this.#alarms.delete(alarm);
      alarm.task();
    });
  }
}
