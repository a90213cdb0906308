// A game as someone else wrote it against the first release, with every hook and helper in use.
const { GameController, GameElement, button, readout, toggle, wholeNumber } = window.Fliperama;

const rules = {
  name: 'dice-race',
  options: { goal: wholeNumber(1, 99, 12) },
  start(turn) {
    turn.startRound();
    return { phase: 'playing', total: 0, die: null, cheers: 0, seconds: 0 };
  },
  moves: {
    roll(game, _move, turn) {
      if (game.phase !== 'playing') return undefined;
      const die = turn.random.pick([1, 2, 3, 4, 5, 6]);
      const total = game.total + die;
      if (total < turn.options.goal) return { ...game, die, total };
      turn.endRound({ outcome: 'win', total });
      return { ...game, die, total, phase: 'over' };
    },
    next: (game, _move, turn) => (game.phase === 'over' ? rules.start(turn) : undefined),
    cheer: (game) => ({ ...game, cheers: game.cheers + 1 }),
    clock: (game, { seconds }) => ({ ...game, seconds }),
  },
  view: (game) => game,
};

const ownOptions = { pace: wholeNumber(0, 1000, 100), locked: toggle(false) };

export class DiceController extends GameController {
  loaded = true;
  origin = null;
  #tumbles = 0;
  #totalBefore = 0;
  #banner = null;

  constructor(host, config) {
    super(host, rules, config, ownOptions);
  }

  get ready() {
    return this.loaded;
  }

  get lastDie() {
    return this.slot?.readNote('die') ?? null;
  }

  finishLoading() {
    this.loaded = true;
    this.configure({});
  }

  roll() {
    return this.play({ type: 'roll' });
  }

  next() {
    return this.play({ type: 'next' });
  }

  cheer() {
    return this.request('cheer-request', { from: this.host.id }) && this.play({ type: 'cheer' });
  }

  /** Changes the state without a move. */
  raiseBanner(text) {
    this.#banner = text;
    this.emit('banner-raise', { text });
    this.changed();
  }

  /** Emits outside any move, and leaves the event to the host's next update. */
  whistle() {
    this.emit('whistle', { moves: this.match.moves.length, goal: this.match.options.goal });
  }

  /** A delay that no move began. */
  pause() {
    this.hold(200, () => this.raiseBanner('back'));
  }

  sync() {
    return this.catchUp();
  }

  allows({ type }) {
    return type !== 'clock' && !this.settings.values.locked;
  }

  interrupts({ type }) {
    return type !== 'cheer';
  }

  react({ type }, before) {
    if (type !== 'roll') return;
    this.#totalBefore = before.total;
    this.slot?.writeNote('die', String(this.match.game.die));
    this.emit('die-throw', { from: before.total });
    this.#tumble(2);
  }

  remarks({ type }, before) {
    return type === 'roll' ? { gain: this.match.game.total - before.total } : {};
  }

  present(settled) {
    const state = { ...settled, banner: this.#banner, tick: Math.floor(performance.now() / 1000) };
    if (!this.#tumbles) return state;
    return { ...state, phase: 'rolling', die: -this.#tumbles, total: this.#totalBefore };
  }

  withoutTicks(state) {
    return { ...state, tick: 0, seconds: 0 };
  }

  presentResult(result) {
    return { ...result, cheers: this.match.game.cheers };
  }

  replaced(isNew) {
    this.#tumbles = 0;
    this.origin = isNew ? 'begun' : 'taken up';
  }

  leaving() {
    this.note({ type: 'clock', seconds: this.state.tick });
  }

  #tumble(count) {
    this.#tumbles = count;
    if (!count) return this.emit('die-land', { die: this.match.game.die });
    this.hold(this.settings.values.pace, () => this.#tumble(count - 1));
  }
}

export class DiceRace extends GameElement {
  static options = { ...rules.options, ...ownOptions };

  game = new DiceController(this, this.settings);
  dictionaries = { en: { title: 'Dice', total: 'Total', roll: 'Roll', rolled: 'Rolled {die}' } };

  get formExtras() {
    return { pace: this.pace };
  }

  roll() {
    return this.game.roll();
  }

  describeScore() {
    return `${this.state.total} in ${this.localizer.language}`;
  }

  renderReadouts({ total }) {
    return readout(this.text('total'), total, 'total');
  }

  renderStage({ die }) {
    return `[${die}]`;
  }

  renderStatus({ die }) {
    return this.text('rolled', { die: die ?? 0 });
  }

  renderControls() {
    return button({ label: this.text('roll'), part: 'roll', onPress: () => this.roll() });
  }
}

export const DICE_EVENTS = ['die-throw', 'die-land', 'cheer-request', 'banner-raise', 'whistle'];
