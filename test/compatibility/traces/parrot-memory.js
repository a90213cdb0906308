// With this seed, four parrots lie as A B A B, and six as A B C B C A.
const memory = (attributes = '', children = '') =>
  `<parrot-memory seed="table" ${attributes}>${children}</parrot-memory>`;

/** Tries every two cards until the board is clear. It needs `flip-delay="0"`. */
async function clearBoard(t) {
  const isDown = (index) => t.game.state.cards[index].status === 'down';
  for (const first of t.game.state.cards.keys()) {
    for (let second = first + 1; isDown(first); second++) {
      if (isDown(second)) await t.callEach('flip', [first, second]);
      await t.pass(10);
    }
  }
}

async function missOnce(t) {
  await t.mount(memory('cards="4"'));
  await t.callEach('flip', [0, 1]);
  await t.pass(400);
}

export const traces = {
  async 'the question, a miss, a win and playing again'(t) {
    await t.mount(memory());
    await t.call('flip', 0);
    await t.callEach('deal', [5, 4]);
    await t.pass(1500);
    await t.callEach('flip', [0, 0, 1, 2]);
    await t.pass(1200);
    await t.callEach('flip', [0, 2, 2, 1, 3]);
    await t.pass(1500);
    await t.call('again');
    t.save();
  },

  async 'an own deck with an unlike pair'(t) {
    const deck = '<i data-pair="dog">🐶</i> <i data-pair="dog">cão</i> <i>sol</i>';
    await t.mount(memory('cards="all" flip-delay="0"', deck));
    await clearBoard(t);
    t.save();
  },

  async 'a deck set as a property, then changed as children'(t) {
    const game = await t.mount(memory('cards="4"'));
    await t.step('set faces', () => void (game.faces = ['a', 'b']));
    await t.callEach('flip', [0, 3]);
    await t.step('unset faces, add children', () => {
      game.faces = null;
      game.innerHTML = '<i>x</i><i>y</i>';
    });
    await t.call('flip', 0);
  },

  async 'no flip delay'(t) {
    await t.mount(memory('cards="4" flip-delay="0"'));
    await t.callEach('flip', [0, 1, 2]);
    await t.pass(10);
    await t.call('flip', 2);
  },

  async 'two rounds'(t) {
    await t.mount(memory('cards="4" rounds="2" flip-delay="0"'));
    await t.pass(2000);
    await clearBoard(t);
    await t.call('again');
    await clearBoard(t);
    await t.call('again');
    t.save();
  },

  async 'a restart in mid-delay'(t) {
    await missOnce(t);
    await t.call('restart');
    await t.call('flip', 3);
    await t.pass(1200);
  },

  async 'a load in mid-delay, and a bad one'(t) {
    await missOnce(t);
    await t.call('load', '{"format":1');
    await t.pass(100);
    await t.load(t.save());
    await t.pass(1200);
  },

  async 'removal and return in mid-delay'(t) {
    await missOnce(t);
    await t.leaveFor(3000);
    await t.pass(1200);
    t.save();
  },

  async 'moves made in listeners'(t) {
    const game = await t.mount(memory('cards="4"'));
    t.once('game-move', 'flip(2)', () => game.flip(2));
    t.once('pair-match', 'flip(1)', () => game.flip(1));
    t.once('game-end', 'again()', () => game.again());
    await t.callEach('flip', [0, 3]);
  },

  async 'a bad option'(t) {
    await t.mount(memory('cards="5" flip-delay="slow"'));
    await t.set({ cards: '4' });
    await t.callEach('flip', [0, 1]);
    await t.pass(1100);
  },

  async 'several attributes changed in one task, in mid-delay'(t) {
    await missOnce(t);
    await t.set({ 'flip-delay': '200', heading: 'Birds' });
    await t.pass(200);
    await t.set({ cards: '6', seed: 'other', rounds: '2' });
    await t.callEach('flip', [0, 1]);
    await t.pass(600);
  },
};
