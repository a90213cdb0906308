import { GAME_NAMES } from '../../entries/catalog/game-names.js';
import { METAS } from '../../entries/catalog/metas.js';
import type { GameSetup } from '../game-setup.js';

const MAX_NAME_LENGTH = 60;

/** Names a page, a frame or a course. With no heading, it is the game's name. */
export const titleOf = ({ game, lang, attributes }: GameSetup): string =>
  attributes.heading?.trim() || GAME_NAMES[game]?.[lang] || METAS[game]?.texts.name || game;

/** A name that every file system takes, without an extension. */
export function fileNameOf(setup: GameSetup): string {
  const words = titleOf(setup)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return [...(words?.join('-') ?? setup.game)].slice(0, MAX_NAME_LENGTH).join('');
}
