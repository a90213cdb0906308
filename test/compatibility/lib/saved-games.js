// Pages that save a game. Most have no seed, so only what was stored can bring their game back.
// Each `play` runs in its page, and a clock there moves only when it sets `window.now`.

export const SAVED_GAMES = {
  'memory, in the default slot': {
    path: '/lesson/memory.html',
    body: '<parrot-memory cards="6" persist></parrot-memory>',
    play(game) {
      game.flip(2);
      window.now = 7000;
    },
  },
  'memory with an own deck, in a named slot': {
    path: '/lesson/words.html',
    body: `<parrot-memory persist="words" rounds="2">
      <i data-pair="dog">🐶</i> <i data-pair="dog" lang="pt">cão</i> <img src="/icon.svg" alt="Sun">
    </parrot-memory>`,
    play: (game) => game.deal('all') && game.flip(1),
  },
  'colour, in the slot of its id': {
    path: '/quiz.html',
    body: '<color-guess id="second" choices="4" tries="3" rounds="5" persist></color-guess>',
    play: (game) => game.next() && game.guess(1),
  },
  'colour, finished, in a named slot': {
    path: '/weekly.html',
    body: '<color-guess seed="week-12" rounds="1" persist="weekly"></color-guess>',
    play: (game) => game.next(),
  },
  'classic blackjack, in the default slot': {
    path: '/cards.html',
    body: '<blackjack-table coach persist></blackjack-table>',
    play: (game) => [game.deal(), game.stand(), game.deal()],
  },
  'casino blackjack in mid-split, in a named slot': {
    path: '/casino.html',
    body: '<blackjack-table rules="casino" decks="2" stack="8S 6D 8H QC 3H" persist="vip"></blackjack-table>',
    play: (game) => game.deal(50) && game.split(),
  },
  'slots, with the player’s name': {
    path: '/fair.html',
    body: '<fortune-slots persist></fortune-slots>',
    play: (game) => game.signUp('Ana Souza', '11987654321') && game.spin() && game.addCredits(20),
    shows: 'Ana Souza',
  },
  'slots, with a spin that the server has yet to answer': {
    path: '/shop.html',
    body: '<fortune-slots register="off" remote persist="promo"></fortune-slots>',
    play(game) {
      game.resolveSpin = () => new Promise(() => {});
      game.spin();
    },
  },
  'an embed': {
    path: '/dist/cdn/embed.html?game=parrot-memory&id=unit-3&persist&cards=4&face=a&face=b',
    play: (game) => game.flip(0),
  },
};

/** Opens one of these pages with its clock stopped, and gives its game. */
export async function visit(page, address) {
  await page.addInitScript(() => (performance.now = () => window.now ?? 0));
  await page.goto(address);
  return page.locator('[persist]');
}

export const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));
