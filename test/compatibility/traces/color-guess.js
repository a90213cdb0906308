const color = (attributes = '') => `<color-guess seed="table" ${attributes}></color-guess>`;

const right = ({ state }) => state.colors.findIndex((each) => `${each}` === `${state.target}`);
const wrong = (game, offset = 1) => (right(game) + offset) % game.state.colors.length;

export const traces = {
  async 'a miss, a hit and new colours'(t) {
    const game = await t.mount(color());
    await t.callEach('guess', [wrong(game), wrong(game), 9, right(game), wrong(game, 2)]);
    await t.call('next');
    await t.call('guess', right(game));
    await t.pass(1000);
    t.save();
  },

  async 'tries, a skip and the last round'(t) {
    const game = await t.mount(color('choices="4" tries="2" rounds="3" difficulty="hard"'));
    await t.callEach('guess', [wrong(game), wrong(game, 2), right(game)]);
    for (let count = 0; count < 4; count++) await t.call('next');
    t.save();
  },

  async 'a restart, a load and a record of other options'(t) {
    const game = await t.mount(color('choices="3"'));
    await t.call('guess', right(game));
    const record = t.save();
    await t.call('restart');
    await t.load(record);
    await t.load(record);
    await t.load({ ...record, options: { choices: 4 } });
  },

  async 'a move made out of the page'(t) {
    const game = await t.mount(color('choices="3"'));
    await t.step('remove', () => game.remove());
    await t.call('guess', right(game));
    await t.step('return', () => document.body.append(game));
  },

  async 'moves made in listeners'(t) {
    const game = await t.mount(color('choices="3"'));
    t.once('game-end', 'next()', () => game.next());
    t.once('game-start', 'restart()', () => game.restart());
    await t.call('guess', right(game));
  },

  async 'a move in the task that made the element'(t) {
    const mounted = t.mount(color('choices="3"'));
    await t.call('guess', 0);
    await mounted;
  },

  async 'a bad option'(t) {
    await t.mount(color('choices="1e9" tries="6"'));
    await t.set({ choices: '2', tries: null });
  },

  async 'several attributes changed in one task'(t) {
    const game = await t.mount(color('choices="3"'));
    await t.call('guess', wrong(game));
    await t.set({ format: 'hex', hints: '' });
    await t.set({ choices: '2', difficulty: 'easy', seed: 'other' });
    await t.step('set choices and guess', () => {
      game.choices = 4;
      return game.guess(0);
    });
  },
};
