// How the wheel moves. The picture, the pointer and the ticks all follow these same curves.
import { withinTurn, type Wedge } from './dial.js';

/** Clockwise, or the other way. */
export type Direction = 1 | -1;

/** Each pace as its share of the way by share of the time, that turned round, and its CSS easing. */
const PACES = {
  rising: {
    way: (time: number) => time ** 2,
    time: Math.sqrt,
    easing: `cubic-bezier(${1 / 3}, 0, ${2 / 3}, ${1 / 3})`,
  },
  steady: { way: (time: number) => time, time: (way: number) => way, easing: 'linear' },
  fading: {
    way: (time: number) => 1 - (1 - time) ** 3,
    time: (way: number) => 1 - Math.cbrt(1 - way),
    easing: `cubic-bezier(${1 / 3}, 1, ${2 / 3}, 1)`,
  },
};

interface Leg {
  readonly pace: (typeof PACES)[keyof typeof PACES];
  readonly milliseconds: number;
  readonly degrees: number;
}

/** A peg going by the pointer, in milliseconds from the start of the motion. */
export interface Tick {
  /** When it first touches the pointer, and when it lets it go. */
  readonly touch: number;
  readonly time: number;
}

/** Degrees a millisecond. */
const TOP_SPEED = 0.8;
export const RUN_UP_MS = 280;
/** The degrees for which a peg pushes the pointer aside. */
const PUSH_DEGREES = 3;
/** Ticks any closer together can be neither seen nor heard apart. */
const LEAST_TICK_GAP_MS = 55;

export class Motion {
  readonly milliseconds: number;

  private constructor(
    readonly from: number,
    readonly direction: Direction,
    private readonly legs: readonly Leg[],
  ) {
    this.milliseconds = legs.reduce((sum, leg) => sum + leg.milliseconds, 0);
  }

  /** Gathers speed for `runUp`, which is 0 for a wheel that has some, then slows to rest at `to`. */
  static toRest(
    from: number,
    direction: Direction,
    { to, milliseconds, runUp }: { to: number; milliseconds: number; runUp: number },
  ): Motion {
    // Speed is continuous if each leg has these parts of the way.
    const [rising, fading] = [runUp / 2, (milliseconds - runUp) / 3];
    const least = withinTurn((to - from) * direction);
    const turns = Math.max(Math.round((TOP_SPEED * (rising + fading) - least) / 360), 0);
    const speed = (least + 360 * turns) / (rising + fading);
    const legs = [
      { pace: PACES.rising, milliseconds: runUp, degrees: speed * rising },
      { pace: PACES.fading, milliseconds: milliseconds - runUp, degrees: speed * fading },
    ];
    return new Motion(
      from,
      direction,
      legs.filter((leg) => leg.milliseconds > 0),
    );
  }

  /** Keeps turning, for as long as a server may take. */
  static onward(from: number, direction: Direction, milliseconds: number): Motion {
    return new Motion(from, direction, [
      { pace: PACES.rising, milliseconds: RUN_UP_MS, degrees: (TOP_SPEED * RUN_UP_MS) / 2 },
      { pace: PACES.steady, milliseconds, degrees: TOP_SPEED * milliseconds },
    ]);
  }

  /** The angle at the start and at the end of each leg, as an animation takes them. */
  get keyframes(): { angle: number; offset: number; easing: string }[] {
    let time = 0;
    return [...this.legs, undefined].map((leg) => {
      const keyframe = { angle: this.angleAt(time), offset: time / this.milliseconds };
      time += leg?.milliseconds ?? 0;
      return { ...keyframe, easing: leg?.pace.easing ?? 'linear' };
    });
  }

  angleAt(time: number): number {
    return this.from + this.direction * this.#wayAt(time);
  }

  /** In order. Of pegs that crowd past, the earlier are left out, so the last is always there. */
  ticks(wedges: readonly Wedge[]): Tick[] {
    const pegs = wedges.flatMap((wedge) => wedge.pegs);
    const firstWays = pegs.map((peg) => withinTurn((-peg - this.from) * this.direction));
    firstWays.sort((a, b) => b - a);
    const whole = this.#wayAt(this.milliseconds);
    const ticks: Tick[] = [];
    for (let turn = Math.floor(whole / 360); turn >= 0; turn--) {
      for (const way of firstWays.map((first) => first + 360 * turn)) {
        if (way > whole) continue;
        const time = this.#timeAt(way);
        if ((ticks[0]?.time ?? Infinity) - time < LEAST_TICK_GAP_MS) continue;
        ticks.unshift({ touch: this.#timeAt(Math.max(way - PUSH_DEGREES, 0)), time });
      }
    }
    return ticks;
  }

  #wayAt(time: number): number {
    let way = 0;
    for (const { pace, milliseconds, degrees } of this.legs) {
      way += degrees * pace.way(share(time, milliseconds));
      time -= milliseconds;
    }
    return way;
  }

  #timeAt(way: number): number {
    let time = 0;
    for (const { pace, milliseconds, degrees } of this.legs) {
      time += milliseconds * pace.time(share(way, degrees));
      way -= degrees;
    }
    return time;
  }
}

const share = (part: number, whole: number): number => Math.min(Math.max(part / whole || 0, 0), 1);
