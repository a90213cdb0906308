import type { Random } from '../../engine/random.js';

/** The index of one of some chances, which add up to 1. */
export function drawByChance(chances: readonly number[], random: Random): number {
  let rest = random.fraction();
  let index = 0;
  while (index < chances.length - 1 && (rest -= chances[index] as number) >= 0) index++;
  return index;
}
