// What the memory game's element tests share.
import { nextFrame, waitUntil } from '@open-wc/testing';
import { mount, parts, rendered } from '../support/element.js';
import { pairsIn } from '../support/memory-pairs.js';

export const cards = (game) => parts(game, 'card');
export const statuses = (game) => game.state.cards.map(({ status }) => status);
export const eventually = (condition) => waitUntil(condition, `${condition}`, { timeout: 15_000 });

/** Waits for the board to take the shape of its room, which it does a frame after a resize. */
export async function laidOut(game) {
  for (let frame = 0; frame < 4; frame++) await nextFrame();
  await rendered(game);
}

export async function withDeck(children, attributes = 'cards="all"') {
  return mount(`<parrot-memory seed="deck" ${attributes}>${children}</parrot-memory>`);
}

export const tableOf = (pairs, heading = '') =>
  `<table>${heading}${pairs.map(([one, other]) => `<tr><td>${one}<td>${other}`).join('')}</table>`;

/** Turns two cards that don't match, with `flip-delay="0"`, and waits until they are down again. */
export async function miss(game, first, second) {
  game.flip(first);
  game.flip(second);
  await eventually(() => !statuses(game).includes('up'));
  await rendered(game);
}

export const pairsOf = (game) => pairsIn(game.save());

export const solve = (game) =>
  pairsOf(game)
    .flat()
    .forEach((index) => game.flip(index));
