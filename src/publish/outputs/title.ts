import type { GameSetup } from '../game-setup.js';

const MAX_NAME_LENGTH = 60;

/** Names a page, a frame or a course. With no heading, `color-guess` is "Color guess". */
export const titleOf = ({ game, attributes }: GameSetup): string =>
  attributes.heading?.trim() ||
  game.replace('-', ' ').replace(/^./, (first) => first.toUpperCase());

/** A name that every file system takes, without an extension. */
export function fileNameOf(setup: GameSetup): string {
  const words = titleOf(setup)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return [...(words?.join('-') ?? setup.game)].slice(0, MAX_NAME_LENGTH).join('');
}
