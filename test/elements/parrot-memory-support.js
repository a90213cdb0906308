// What the memory game's element tests share.
import { waitUntil } from '@open-wc/testing';
import { memoryRules } from '../../src/games/parrot-memory/rules.ts';
import { openRecord } from '../../src/engine/record.ts';
import { parts } from '../support/element.js';

export const cards = (game) => parts(game, 'card');
export const statuses = (game) => game.state.cards.map(({ status }) => status);
export const eventually = (condition) => waitUntil(condition, `${condition}`, { timeout: 15_000 });

/** The indexes of each pair on the board, from the record. */
export function pairsOf(game) {
  const ids = openRecord(memoryRules, game.save()).game.cards.map(({ id }) => id);
  return [...new Set(ids)].map((id) => [ids.indexOf(id), ids.lastIndexOf(id)]);
}

export const solve = (game) =>
  pairsOf(game)
    .flat()
    .forEach((index) => game.flip(index));
