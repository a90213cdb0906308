import type { Clock } from '../../../store/clock.js';
import { wedgeAt, type Wedge } from './dial.js';
import type { Motion, Tick } from './motion.js';

/** A motion that is under way. */
export interface Turning {
  readonly motion: Motion;
  readonly ticks: readonly Tick[];
  /** The index of the wedge under the pointer at the start, and after each tick. */
  readonly passing: readonly number[];
  /** Milliseconds since it began, on the store's clock. */
  elapsed(): number;
}

/** Keeps the time of the wheel's motion, and tells of each peg as it goes by. */
export class Spinner {
  turning: Turning | undefined;
  #cancelTick: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly onTick: () => void,
  ) {}

  start(motion: Motion, wedges: readonly Wedge[]): void {
    this.stop();
    if (motion.milliseconds === 0) return;
    const startedAt = this.clock.now();
    const elapsed = (): number => this.clock.now() - startedAt;
    const ticks = motion.ticks(wedges);
    const times = [0, ...ticks.map(({ time }) => time)];
    const passing = times.map((time, index) =>
      wedgeAt(wedges, motion.angleAt((time + (times[index + 1] ?? motion.milliseconds)) / 2)),
    );
    this.turning = { motion, ticks, passing, elapsed };
    this.#awaitTick(this.turning, -1);
  }

  stop(): void {
    this.#cancelTick?.();
    this.turning = this.#cancelTick = undefined;
  }

  /** Ticks whose moment has gone by, as in a hidden tab, are dropped. */
  #awaitTick(turning: Turning, after: number): void {
    const now = turning.elapsed();
    const next = turning.ticks.find(({ time }) => time > after && time >= now);
    if (!next) return;
    this.#cancelTick = this.clock.after(next.time - now, () => {
      this.#awaitTick(turning, next.time);
      this.onTick();
    });
  }
}
