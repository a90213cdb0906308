// What moves as the pegs go by.
import type { Turning } from '../store.js';

/** How far a peg pushes the pointer, and how long that takes to spring back. */
const DEFLECTION_DEGREES = 24;
const SPRING_MS = 110;

/** Each peg bends the pointer until it slips off, and at speed the next is there before it is back. */
export function pointerKeyframes({ motion, ticks }: Turning): Keyframe[] {
  const bent = (share: number, time: number): Keyframe => ({
    transform: `rotate(${-motion.direction * DEFLECTION_DEGREES * share}deg)`,
    offset: Math.min(time / motion.milliseconds, 1),
  });
  const flicks = ticks.flatMap(({ time }, index) => {
    const next = ticks[index + 1] ?? { touch: Infinity, time: Infinity };
    if (next.touch - time < SPRING_MS) return [bent(1, time), bent(0.25, (time + next.time) / 2)];
    const rebound = [bent(-0.2, time + SPRING_MS * 0.6), bent(0, time + SPRING_MS)];
    return [bent(1, time), ...rebound, bent(0, next.touch)];
  });
  return [bent(0, 0), bent(0, ticks[0]?.touch ?? 0), ...flicks, bent(0, motion.milliseconds)];
}

/** The plaque shows one line of a list of the names that pass, which jumps as the pegs go by. */
export const nameKeyframes = ({ motion, ticks }: Turning): Keyframe[] =>
  [0, ...ticks.map(({ time }) => time), motion.milliseconds].map((time, line) => ({
    transform: `translateY(${(-100 * Math.min(line, ticks.length)) / (ticks.length + 1)}%)`,
    offset: time / motion.milliseconds,
    easing: 'step-end',
  }));
