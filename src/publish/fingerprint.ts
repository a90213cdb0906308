import { Random } from '../engine/random.js';
import type { GameSetup } from './game-setup.js';

const LETTERS = 12;

/** A short name that tells set-ups apart. Saved games are found by it, so it must never change. */
export function fingerprint({ game, lang, attributes, faces, look }: GameSetup): string {
  const random = Random.fromSeed(JSON.stringify([game, lang, attributes, faces, look]));
  return Array.from({ length: LETTERS }, () => random.below(36).toString(36)).join('');
}
