import { PausableClock, type Clock } from '../../store/clock.js';

/** Counts from any reading. It stands still when its clock does, and when it is paused itself. */
export class Stopwatch extends PausableClock {
  #zero: number;

  constructor(clock: Clock) {
    super(clock);
    this.#zero = this.now();
  }

  get milliseconds(): number {
    return this.now() - this.#zero;
  }

  set milliseconds(milliseconds: number) {
    this.#zero = this.now() - milliseconds;
  }
}
