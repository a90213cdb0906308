// With this seed the first spin wins, and the next four lose.
const slots = (attributes = 'register="off"', children = '') =>
  `<fortune-slots seed="lucky-275" ${attributes}>${children}</fortune-slots>`;

async function spin(t, milliseconds = 2500) {
  await t.call('spin');
  await t.pass(milliseconds);
}

/** Mounts a remote machine, and gives its requests, each with `resolve` and `reject`. */
async function mountRemote(t, attributes = 'register="off"') {
  const requests = [];
  const game = await t.mount(slots(`remote ${attributes}`));
  await t.call('spin');
  await t.step('set resolveSpin', () => {
    game.resolveSpin = (request) =>
      new Promise((resolve, reject) => requests.push({ ...request, resolve, reject }));
  });
  return requests;
}

/** Presses the top-up's first button that adds credits. */
const pressTopup = (t) =>
  t.step('press the top-up’s button', () => {
    const buttons = t.element.shadowRoot.querySelectorAll('[part~=dialog] button');
    [...buttons].find(({ textContent }) => /\d/.test(textContent)).click();
  });

export const traces = {
  async 'a win, a loss and the last round'(t) {
    await t.mount(slots('register="off" rounds="2"'));
    await spin(t, 500);
    await spin(t);
    await spin(t);
    await t.call('spin');
    await t.call('addCredits', 5);
    t.save();
  },

  async 'own symbols, until the credits are short'(t) {
    const symbols = '<i data-weight="3">☕</i> <i>🥐</i> <i data-id="off">10% off</i>';
    await t.mount(slots('register="off" start-credits="3" cost="2" prize="0"', symbols));
    await spin(t);
    await t.call('spin');
    t.save();
  },

  async 'signing up'(t) {
    await t.mount(slots(''));
    await t.call('spin');
    await t.call('addCredits', 5);
    await t.call('signUp', 'Ana', '11 98765-4321');
    await t.call('signUp', 'Ana Souza', '(11) 98765-4321');
    await t.call('signUp', 'Bia Souza', '(11) 98765-4321');
    await spin(t);
    await t.call('restart');
  },

  async 'credits added in mid-spin'(t) {
    await t.mount(slots());
    await spin(t, 1000);
    await t.callEach('addCredits', [20, -1]);
    await t.pass(1500);
    t.save();
  },

  async 'a top-up that is cancelled, and one that is not'(t) {
    const game = await t.mount(slots());
    await t.step('open', () => game.shadowRoot.querySelector('[part~=topup]').click());
    t.once('topup-request', 'preventDefault()', (event) => event.preventDefault());
    await pressTopup(t);
    await t.pass(1000);
    await pressTopup(t);
  },

  async 'a server answers'(t) {
    const requests = await mountRemote(t, 'player-name="Ana Souza"');
    await spin(t, 300);
    await t.call('spin');
    await t.call('addCredits', 5);
    t.note('the player sent', requests[0].player);
    const answer = { win: true, symbol: '💎', message: 'GEM-1', data: { code: 1 } };
    await t.step('answer', () => requests[0].resolve(answer));
    await t.pass(2500);
    await spin(t, 100);
    await t.step('answer', () => requests[1].resolve({ win: false }));
    await t.pass(2500);
    t.note('one id for both', requests[0].spinId === requests[1].spinId);
    t.save();
  },

  async 'a server fails, answers badly and is silent'(t) {
    const requests = await mountRemote(t);
    await spin(t, 300);
    await t.step('fail', () => requests[0].reject(new Error('down')));
    await spin(t, 300);
    await t.step('answer badly', () => requests[1].resolve({ grid: ['💎'] }));
    await spin(t, 15_100);
    await t.step('answer late', () => requests[2].resolve({ win: true }));
    t.note('aborted', requests[2].signal.aborted);
    t.note('ids', new Set(requests.map(({ spinId }) => spinId)).size);
    t.save();
  },

  async 'a restart while a server thinks'(t) {
    const requests = await mountRemote(t);
    await spin(t, 300);
    await t.call('restart');
    t.note('aborted', requests[0].signal.aborted);
    await t.step('answer late', () => requests[0].resolve({ win: true }));
    await t.pass(2500);
  },

  async 'a restart in mid-spin'(t) {
    await t.mount(slots());
    await spin(t, 1000);
    await t.call('restart');
    await t.pass(2500);
  },

  async 'a load in mid-spin'(t) {
    await t.mount(slots());
    await spin(t, 1000);
    await t.load(t.save());
    await t.pass(2500);
  },

  async 'removal and return in mid-spin'(t) {
    await t.mount(slots());
    await spin(t, 1000);
    await t.leaveFor(3000);
    await t.pass(1500);
  },

  async 'moves made in listeners'(t) {
    const game = await t.mount(slots('phone="off"'));
    t.once('player-register', 'spin()', () => game.spin());
    t.once('credits-change', 'addCredits(3)', () => game.addCredits(3));
    t.once('game-end', 'spin()', () => game.spin());
    await t.call('signUp', 'Ana Souza');
    await t.pass(4500);
  },

  async 'a bad option'(t) {
    await t.mount(slots('register="maybe" cost="0"'));
    await t.set({ register: 'off' });
  },

  async 'several attributes changed in one task, in mid-spin'(t) {
    await t.mount(slots());
    await spin(t, 500);
    await t.set({ topup: 'off', 'player-name': 'Ana Souza' });
    await t.pass(500);
    await t.set({ cost: '2', prize: '7', 'start-credits': '4' });
    await spin(t);
  },
};
