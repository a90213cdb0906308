import type { Parrot } from '../rules/deck.js';

/** A move to the right and down, in per cent of the figure, and a clockwise turn in degrees. */
type Pose = readonly [x: number, y: number, turn: number];

interface Dance {
  readonly beat: number;
  /** The poses that each part goes through in one beat, which starts and ends at rest. */
  readonly parts: Partial<Record<'parrot' | 'head' | 'wing' | 'tail' | 'prop', readonly Pose[]>>;
}

const REST: Pose = [0, 0, 0];
const turn = (...angles: number[]): Pose[] => angles.map((angle) => [0, 0, angle]);

// prettier-ignore
const DANCES: Record<Parrot, Dance> = {
  // Rolls like a deck at sea, and slashes.
  pirate: { beat: 900, parts: { parrot: turn(-11, 9), head: turn(8, -8), prop: turn(24, -8, 24), tail: turn(12, -8) } },
  // Tosses the egg and follows it with his eye.
  chef: { beat: 700, parts: { parrot: [[0, 2, 2], [0, -3, -3]], head: turn(10, -18), prop: [[0, 2, 10], [0, -6, -24]], wing: turn(-6, 30) } },
  // Steps up to the canvas, dabs twice and leans back to judge.
  painter: { beat: 1100, parts: { parrot: [[1, 0, 3], [1, 0, 3], [0, 0, -6]], head: turn(6, 6, -14), prop: turn(6, -14, 6, -14), tail: turn(-6, 14) } },
  // Bangs his head.
  rocker: { beat: 340, parts: { parrot: [[0, 2, 4]], head: [[3, 3, 26]], prop: turn(-12), wing: turn(-32) } },
  // Slides her head round on the beat, and scratches.
  dj: { beat: 560, parts: { head: [[6, 1, 4], [0, 5, 0], [-5, 1, -6]], prop: turn(70, -50), wing: turn(70, 50, 70), tail: turn(10) } },
  // Takes off.
  unicorn: { beat: 1000, parts: { parrot: [[-2, -7, -7], [2, -7, 5]], head: turn(-10), wing: turn(85, 10, 85, 10, 85), prop: turn(-10, 16), tail: turn(-12, 12) } },
  // Steps from side to side, shaking tail and maraca.
  samba: { beat: 620, parts: { parrot: [[-5, -3, 6], REST, [5, -3, -6]], head: turn(-9, 9), prop: turn(22, -8, 22, -8), tail: turn(20, -10, 20, -10), wing: turn(45) } },
};

/** Each figure's dance. Asking the browser for its animations would force a layout. */
const running = new WeakMap<Element, Animation[]>();

const figuresIn = (within: ParentNode): NodeListOf<HTMLElement> =>
  within.querySelectorAll('.parrot');

/** Has every parrot within an element dance, for about this long and then no more. */
export function dance(within: Element, milliseconds: number): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  stopDancing(within);
  for (const figure of figuresIn(within)) {
    const { beat, parts } = DANCES[figure.dataset.parrot as Parrot];
    const animations = Object.entries(parts).map(([part, poses]) => {
      const transform = [REST, ...poses, REST].map(
        ([x, y, angle]) => `translate(${x}%,${y}%) rotate(${angle}deg)`,
      );
      return (figure.querySelector(`.${part}`) ?? figure).animate(
        { transform, easing: ['ease-in-out'] },
        { duration: beat, iterations: Math.round(milliseconds / beat) },
      );
    });
    running.set(figure, animations);
  }
}

export function stopDancing(within: ParentNode): void {
  for (const figure of figuresIn(within)) {
    for (const animation of running.get(figure) ?? []) animation.cancel();
  }
}
