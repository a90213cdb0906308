// Each game's exported controller, as it is and as the base of a subclass.
import { mountController } from '../page/host.js';

const LONG_DRAW = '9C 2S 8H 3D 4S 5H 6D';

/** A short game with each controller, and the members that a template would read. */
const GAMES = {
  MemoryController: {
    config: { seed: 'table', cards: 4, flipDelay: 300 },
    members: ['turned', 'seconds', 'total'],
    async play(t) {
      await t.callEach('flip', [0, 1, 2]);
      await t.pass(1100);
      await t.callEach('flip', [0, 2, 1, 3]);
      await t.pass(200);
    },
  },
  ColorController: {
    config: { seed: 'table', choices: 3 },
    async play(t) {
      await t.callEach('guess', [0, 1]);
      await t.pass(50);
      await t.call('next');
      await t.pass(200);
    },
  },
  BlackjackController: {
    config: { seed: 'table', stack: LONG_DRAW, coach: true },
    members: ['shown'],
    async play(t) {
      await t.call('deal');
      await t.pass(300);
      await t.call('stand');
      await t.pass(3000);
    },
  },
  SlotsController: {
    config: { seed: 'lucky-275', playerName: 'Ana Souza' },
    members: ['landedColumns', 'player', 'failed'],
    async play(t) {
      await t.call('spin');
      await t.pass(50);
      await t.call('spin');
      await t.call('addCredits', 5);
      await t.pass(2500);
    },
  },
};

const SUBCLASSES = {
  'as it is': (Base) => Base,

  'with hooks that call super': (Base) =>
    class extends Base {
      origin = null;

      allows(move) {
        return super.allows(move) && this.match.moves.length < 6;
      }
      interrupts(move) {
        return super.interrupts(move);
      }
      react(move, before) {
        this.emit('own-before', { type: move.type, showing: this.showing });
        super.react(move, before);
        this.emit('own-after', { showing: this.showing });
      }
      remarks(move, before) {
        return { ...super.remarks(move, before), count: this.match.moves.length };
      }
      present(settled) {
        return { ...super.present(settled), settledPhase: settled.phase, origin: this.origin };
      }
      withoutTicks(state) {
        return { ...super.withoutTicks(state), origin: null };
      }
      presentResult(result) {
        return { ...super.presentResult(result), badge: 'gold' };
      }
      replaced(isNew) {
        super.replaced(isNew);
        this.origin = isNew ? 'begun' : 'taken up';
      }
    },

  'with a react that drops the delays': (Base) =>
    class extends Base {
      react() {}
    },

  'with a react that holds in its own way': (Base) =>
    class extends Base {
      react(move) {
        this.hold(100, () => this.emit('own-after', { type: move.type }));
      }
    },

  'with hooks that allow all, interrupt all and hide nothing': (Base) =>
    class extends Base {
      allows() {
        return true;
      }
      interrupts() {
        return true;
      }
      present(settled) {
        return settled;
      }
      presentResult(result) {
        return result;
      }
      remarks() {
        return {};
      }
    },

  'with its own state and play': (Base) =>
    class extends Base {
      played = [];

      get state() {
        return { ...super.state, player: 'Ana' };
      }
      play(move) {
        this.played.push(move.type);
        return this.played.length !== 3 && super.play(move);
      }
    },
};

export const traces = {};

for (const [name, { config, members = [], play }] of Object.entries(GAMES)) {
  for (const [kind, extend] of Object.entries(SUBCLASSES)) {
    traces[`${name} ${kind}`] = async (t) => {
      const Controller = extend(window.Fliperama[name]);
      const game = await mountController(t, (host) => new Controller(host, config), {
        members: kind === 'as it is' ? members : [],
        events: ['own-before', 'own-after'],
      });
      await play(t);
      if (game.played) t.note('played', game.played);
      await t.load(t.save());
    };
  }
}

traces['an element with its own state and move method'] = async (t) => {
  class Strict extends window.Fliperama.ColorGuess {
    get state() {
      return { ...super.state, seen: this.game.outcomes.length };
    }
    guess(index) {
      return index !== 0 && super.guess(index);
    }
  }
  customElements.define('strict-guess', Strict);
  const game = await t.mount('<strict-guess seed="table" choices="3"></strict-guess>');
  for (const ball of game.shadowRoot.querySelectorAll('[part~=ball]')) {
    await t.step('click a circle', () => ball.click());
  }
};
