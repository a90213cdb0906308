import { Random } from '../../../engine/random.js';
import { nameColor } from './color-name.js';
import { isWithin, toOklab, type Rgb } from './color.js';

/** In Oklab: how far apart any two colours must be, and how far from the first they may start. */
const SPREAD = {
  easy: { apart: 0.19, reach: 2 },
  normal: { apart: 0.11, reach: 2 },
  hard: { apart: 0.05, reach: 0.09 },
};
/** Each refused colour widens the reach this much, as some regions hold few names. */
const REACH_STEP = 0.000_02;
/** A set can box itself in, with no room left for its last colour. */
const TRIES_PER_SET = 20_000;

export type Difficulty = keyof typeof SPREAD;

/** Colours that differ to the eye and in name, in no telling order. */
export function makePalette(seed: string, count: number, difficulty: Difficulty): Rgb[] {
  const random = Random.fromSeed(seed);
  let colors: Rgb[] = [];
  while (colors.length < count) colors = trySet(random, count, SPREAD[difficulty]);
  return random.shuffle(colors);
}

function trySet(random: Random, count: number, spread: (typeof SPREAD)[Difficulty]): Rgb[] {
  const chosen: { color: Rgb; point: Rgb; name: string }[] = [];
  for (let tries = 0; tries < TRIES_PER_SET && chosen.length < count; tries++) {
    const color: Rgb = [random.below(256), random.below(256), random.below(256)];
    const point = toOklab(color);
    if (!isWithin(spread.reach + tries * REACH_STEP, point, chosen[0]?.point ?? point)) continue;
    const name = Object.values(nameColor(color)).join();
    const isAlike = chosen.some(
      (other) => other.name === name || isWithin(spread.apart, point, other.point),
    );
    if (!isAlike) chosen.push({ color, point, name });
  }
  return chosen.map(({ color }) => color);
}
