import '../../src/entries/define/blackjack-table.ts';
import { buttonNamed, click, mount, part, rendered, textOf } from '../support/element.js';
import { until } from '../support/players.js';

export const table = (attributes = '') =>
  mount(`<blackjack-table ${attributes}></blackjack-table>`);

export const statusOf = (game) => textOf(part(game, 'status'));
export const cardsIn = (seat) =>
  [...seat.querySelectorAll('[part="card"]')].map((card) => card.getAttribute('aria-label'));
export const totalOf = (seat) => Number(seat.querySelector('[part="total"]')?.textContent);

/** Clicks a button as soon as it is there and takes presses. */
export async function choose(game, label) {
  await rendered(game);
  await until(() => buttonNamed(game, label)?.matches(':not([aria-disabled])'));
  await click(buttonNamed(game, label));
}

export async function untilEnded(game, events, rounds = 1) {
  await until(() => events.of('game-end').length >= rounds);
  await rendered(game);
}

/** Notes each different reading of the screen, after every render from now on. */
export function watch(game, read) {
  const seen = [];
  game.addController({
    hostUpdated() {
      const now = read();
      if (now !== seen.at(-1)) seen.push(now);
    },
  });
  return seen;
}
