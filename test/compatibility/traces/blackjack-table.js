const table = (attributes) => `<blackjack-table seed="table" ${attributes}></blackjack-table>`;

/** The player has 17, and the computer draws three times. */
const LONG_DRAW = 'stack="9C 2S 8H 3D 4S 5H 6D"';

/** Makes each move, and waits until it has been shown. */
async function play(t, ...moves) {
  for (const move of moves) {
    await t.call(...[move].flat());
    await t.pass(4000);
  }
}

async function standAndWait(t) {
  await t.mount(table(`auto-deal ${LONG_DRAW}`));
  await t.call('stand');
  await t.pass(1000);
}

export const traces = {
  async 'simple rules'(t) {
    await t.mount(table('rules="simple" rounds="2"'));
    await play(t, 'deal', 'hit', 'leave', 'deal', 'deal');
    t.save();
  },

  async 'classic rules: a draw, a stand and a bust'(t) {
    await t.mount(table('stack="3C 2S 5H 3D 9S 5H 6D 4C KS 7D QH 7C JD"'));
    await play(t, 'deal', 'hit', 'stand', 'deal', 'hit');
    t.save();
  },

  async 'classic rules, by the seed alone'(t) {
    await t.mount(table('auto-deal'));
    await play(t, 'stand', 'deal', 'stand');
  },

  async 'casino rules: a split and a double'(t) {
    await t.mount(table('rules="casino" stack="8S 6D 8H QC 3H KS JD 9H"'));
    await play(t, ['deal', 5], ['deal', 20], 'split', 'double', 'stand');
    t.save();
  },

  async 'casino rules: insurance, a natural and a surrender'(t) {
    const stack = 'KH AS QC KD AS 9D KH 8C 10S AD 6H 7C';
    await t.mount(table(`rules="casino" surrender-rule="late" stack="${stack}"`));
    await play(t, 'deal', ['insure', true], 'deal', 'deal', ['insure', false], 'surrender');
    t.save();
  },

  async 'casino rules: going broke, by the seed of a one-deck shoe'(t) {
    await t.mount(table('rules="casino" decks="1" start-chips="10" rounds="3" stack="10S JD 7H"'));
    await play(t, 'deal', 'hit', 'deal');
  },

  async 'the coach'(t) {
    const game = await t.mount(table('coach auto-deal stack="10S 6D 8H QC 2H"'));
    t.note('advice().best', (await game.advice()).best);
    await play(t, 'hit', 'stand');
    t.save();
  },

  async 'moves in mid-delay'(t) {
    await t.mount(table(LONG_DRAW));
    for (const move of ['deal', 'stand', 'hit', 'deal']) {
      await t.call(move);
      await t.pass(300);
    }
    await t.pass(3000);
  },

  async 'a restart in mid-delay'(t) {
    await standAndWait(t);
    await t.call('restart');
    await t.pass(3000);
  },

  async 'a load in mid-delay'(t) {
    await standAndWait(t);
    await t.load(t.save());
    await t.pass(3000);
  },

  async 'removal and return in mid-delay'(t) {
    await standAndWait(t);
    await t.leaveFor(3000);
    await t.pass(3000);
  },

  async 'moves made in listeners'(t) {
    const game = await t.mount(table(LONG_DRAW));
    t.once('game-start', 'stand()', () => game.stand());
    t.once('game-end', 'deal()', () => game.deal());
    await play(t, 'deal');
  },

  async 'a bad option, and one that has no effect'(t) {
    await t.mount(table('rules="poker" decks="2"'));
    await t.set({ rules: 'simple', coach: '', decks: null });
  },

  async 'several attributes changed in one task, in mid-delay'(t) {
    await standAndWait(t);
    await t.set({ required: '', heading: 'Twenty-one' });
    await t.set({ rules: 'casino', 'min-bet': '25', stack: null });
    await t.pass(3000);
  },
};
