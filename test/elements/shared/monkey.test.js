// Longer, or from another seed: `RUNS=5000 SEED=7 npm test -- elements`.
import { expect, fixture, waitUntil } from '@open-wc/testing';
import { Random } from '../../../src/engine/random.ts';
import '../../../src/index.ts';
import { replay } from '../../../src/rules.ts';
import { click, findAll, listen, press, rendered } from '../../support/element.js';
import { fakeVoices } from '../../support/fake-voices.js';
import { PLAYERS, timeless } from '../../support/players.js';
import { useFastTimers } from '../../support/timers.js';

const { RUNS = 100, SEED = 1 } = window.testSettings;
const STEPS = RUNS * 4;

const WILD = [
  undefined,
  null,
  NaN,
  -1,
  0.5,
  1e21,
  '',
  '2',
  'x',
  true,
  [],
  {},
  () => {},
  10n,
  Symbol(),
];
const PLAUSIBLE = [0, 1, 2, 3, 4, 5, 6, 10, 25, true, false];
const KEYS = ['Enter', ' ', 'ArrowRight', 'ArrowDown', 'ArrowUp', 'End', 'Escape', 'a'];
const SHARED = {
  lang: ['pt', 'en', 'auto'],
  rounds: ['1', '5', 'abc'],
  heading: ['<b>'],
  seed: ['a', 'b'],
};

const CASES = Object.fromEntries(
  Object.entries(PLAYERS).flatMap(([tag, { monkey }]) =>
    Object.entries(monkey).map(([attributes, actions]) => [`${tag} ${attributes}`, actions]),
  ),
);

/** Checks each event as it comes. A game that starts over, or is loaded, starts its accounts over. */
function audit(container) {
  const books = { ended: new Set(), credits: undefined, faults: [] };
  container.addEventListener('game-end', ({ detail: { round } }) => {
    if (books.ended.has(round)) books.faults.push(`round ${round} ended twice`);
    books.ended.add(round);
  });
  container.addEventListener('credits-change', ({ detail: { credits, change } }) => {
    if (books.credits + change !== credits)
      books.faults.push(`${books.credits} + ${change} is not ${credits}`);
    books.credits = credits;
  });
  return books;
}

for (const [opening, { methods, attributes }] of Object.entries(CASES)) {
  describe(`a monkey at <${opening}>`, () => {
    const timers = useFastTimers(100);
    let restoreVoices;
    beforeEach(() => {
      localStorage.clear();
      // The machine's own would speak aloud, and come at a moment that no seed decides.
      restoreVoices = fakeVoices(['en-US', 'pt-BR']);
    });
    afterEach(() => restoreVoices());

    it('breaks nothing, and leaves a game that can be played on', async function () {
      this.timeout(60_000 + STEPS * 100);
      const random = Random.fromSeed(`${SEED} ${opening}`);
      const container = await fixture('<div style="width: 360px"></div>');
      const events = listen(container);
      const books = audit(container);
      container.innerHTML = `<${opening} seed="monkey" persist="monkey">`;
      let game = container.firstChild;

      const reopenBooks = () =>
        Object.assign(books, { ended: new Set(), credits: game.state.credits });
      const usableButtons = () =>
        findAll(game, 'button:not([aria-disabled="true"])').filter((each) =>
          each.checkVisibility(),
        );
      const argument = () => random.pick(random.below(4) ? PLAUSIBLE : WILD);
      function callMethod() {
        const method = random.pick(methods);
        const answer = method.call ? method(game) : game[method](argument(), argument());
        expect(answer).to.be.a('boolean');
      }
      const pressButton = () => usableButtons().length && random.pick(usableButtons()).click();
      const actions = [
        ...Array(14).fill(callMethod),
        ...Array(8).fill(pressButton),
        ...Array(4).fill(() => timers.pass(random.below(2500))),
        () => usableButtons().length && click(random.pick(usableButtons())),
        () => (usableButtons()[0]?.focus(), press(random.pick(KEYS))),
        () => container.appendChild(document.createElement('div')).append(game),
        () => expect(game.load(argument())).to.equal(false),
        async () => {
          game.remove();
          await timers.pass(random.below(1000));
          container.append(game);
        },
        function reload() {
          const copy = game.cloneNode();
          container.replaceChildren(copy);
          game = copy;
          books.credits = game.state.credits;
          if (game.state.round <= 1) books.ended.clear();
        },
        function reconfigure() {
          const [name, values] = random.pick(Object.entries({ ...SHARED, ...attributes }));
          if (random.below(3)) game.setAttribute(name, random.pick(values));
          else game.removeAttribute(name);
          if (game.state.finished && random.below(2)) game.restart();
          reopenBooks();
        },
      ];

      reopenBooks();
      for (let step = 0; step < STEPS; step++) {
        const { round, finished } = game.state;
        await random.pick(actions)();
        await rendered(game);
        const { credits = 0, chips = 0 } = game.state;
        // "New game", "Start over" and a broke player's fresh start are restarts.
        const isRestarted = game.state.round < round || (finished && !game.state.finished);
        if (isRestarted || game.state.round === 0) reopenBooks();
        expect(Math.min(credits, chips)).to.be.at.least(0);
        expect(books.credits, `credits at step ${step}`).to.equal(game.state.credits);
        expect(books.faults, `step ${step}`).to.eql([]);
      }

      // The rules, and so a replay, know nothing of the coach's score.
      const played = (state) => JSON.stringify({ ...timeless(state), coach: undefined });
      const eventually = (condition, fault) => waitUntil(condition, fault, { timeout: 30_000 });
      const isAsReplayed = () => played(game.state) === played(replay(game.save()));
      await eventually(isAsReplayed, 'the game differs from its replay');
      await eventually(() => isAsReplayed() && usableButtons().length, 'no button can be pressed');
      expect(events.of('game-move').length).to.be.above(10);
      expect(events.of('game-end').length).to.be.above(0);
    });
  });
}
