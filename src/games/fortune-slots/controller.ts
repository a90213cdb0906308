import { GameController, type GameConfig, type GameHost } from '../../base/game-controller.js';
import { refuse, text, toggle, type Option, type ValuesOf } from '../../engine/options.js';
import type { RoundResult, State } from '../../engine/rules.js';
import { randomId } from '../../store/seed.js';
import { Settings } from '../../engine/settings.js';
import { RemoteSpin, type SlotsPlayer, type SpinResolver } from './controller/remote-spin.js';
import { slotsOdds, slotsRules, type SlotsOdds, type SlotsTypes } from './rules.js';
import type { Grid } from './rules/grid.js';
import { MAX_NAME_LENGTH, phoneOption, readName, readPhone } from '../../kit/rules/player.js';
import type { Reel } from './rules/reel.js';

export type SlotsState = State<SlotsTypes>;
type Move = SlotsTypes['move'];

const resolverOption: Option<SpinResolver | null> = {
  fallback: null,
  attribute: false,
  parse: (input) =>
    typeof input === 'function' ? (input as SpinResolver) : refuse('use a function'),
  conflict: ({ remote }) => (remote ? undefined : 'turn remote on'),
};

/** The options that don't shape the rules. */
export const slotsControllerOptions = {
  register: toggle(true),
  playerName: text(MAX_NAME_LENGTH),
  phone: phoneOption,
  resolveSpin: resolverOption,
};

/** Milliseconds until each column in turn begins to land, and then until the last is at rest. */
const LANDING_STEPS = [900, 400, 400, 400];

/** A spin from when it is paid for until its result is shown. */
interface Turning {
  readonly before: Grid | null;
  /** What the shown balance leaves out: a prize yet to be shown, or a cost yet to be recorded. */
  readonly withheld: number;
  /** How many columns have begun to land. */
  readonly landed: number;
}

/** The slot machine, for any Lit element. */
export class SlotsController extends GameController<SlotsTypes> {
  #player: SlotsPlayer | undefined;
  #turning: Turning | undefined;
  #spinId: string | undefined;
  #failed = false;
  /** The one remote move that may be played: that which the resolver has just answered. */
  #answered: Move | undefined;

  readonly #remote = new RemoteSpin(this.host, {
    answered: (answer) => {
      this.#answered = { type: 'spin', answer };
      if (!this.play(this.#answered)) this.#refund('answered after the game had finished');
    },
    failed: (cause) => this.#refund(cause),
  });

  constructor(host: GameHost, config: GameConfig = {}) {
    super(host, slotsRules, config, slotsControllerOptions);
    if (!(config instanceof Settings)) this.#implyRemote(config);
  }

  /** Whom the page names, or else who has signed up. */
  get player(): SlotsPlayer | null {
    const { playerName: name } = this.#values;
    return name && name !== this.#player?.name ? { name, phone: null } : (this.#player ?? null);
  }

  get symbols(): Reel['symbols'] {
    return this.match.game.reel.symbols;
  }

  /** `null` when a server decides. */
  get odds(): SlotsOdds | null {
    const { remote, faces, cost, prize } = this.match.options;
    return remote ? null : slotsOdds({ faces, cost, prize });
  }

  /** The three symbols of each column that has begun to land, from the first, during a spin. */
  get landedColumns(): Grid[] {
    const grid = this.match.game.spin?.grid ?? [];
    return Array.from({ length: this.#turning?.landed ?? 0 }, (_, column) =>
      grid.filter((_id, cell) => cell % 3 === column),
    );
  }

  /** Whether the latest try at a spin failed, and its cost was given back. */
  get failed(): boolean {
    return this.#failed;
  }

  override configure(input: Readonly<Record<string, unknown>>): void {
    this.#implyRemote(input);
    super.configure(input);
  }

  signUp(name: string, phone?: string): boolean {
    const fullName = readName(name);
    const number = readPhone(phone, this.#values.phone);
    this.changed();
    if (this.state.phase !== 'register' || fullName.fault || number.fault) return false;
    this.#player = { name: fullName.value, phone: number.value || null };
    this.emit('player-register', this.#player);
    this.changed();
    return true;
  }

  spin(): boolean {
    this.catchUp();
    return this.match.options.remote ? this.#spinRemotely() : this.play({ type: 'spin' });
  }

  addCredits(amount: number): boolean {
    return this.play({ type: 'addCredits', amount });
  }

  /** Adds credits that the player has asked for, unless the page cancels `topup-request`. */
  requestTopup(amount: number): boolean {
    if (this.match.finished) return false;
    return this.request('topup-request', { amount }) && this.addCredits(amount);
  }

  protected override allows(move: Move): boolean {
    const { phase } = this.state;
    if (move.type === 'addCredits') return phase !== 'register';
    return this.match.options.remote ? move === this.#answered : phase === 'idle';
  }

  protected override interrupts(): boolean {
    return false;
  }

  protected override react(move: Move, before: SlotsTypes['game']): void {
    if (move.type === 'addCredits') return this.#tellCredits(move.amount);

    const { options, result } = this.match;
    this.#turning = { before: before.spin?.grid ?? null, withheld: result?.prize ?? 0, landed: 0 };
    if (this.#player) this.slot?.writeNote('name', this.#player.name);
    if (options.remote) {
      this.#answered = this.#spinId = undefined;
      this.slot?.writeNote('spin', null);
    } else {
      this.#tellCredits(-options.cost);
    }
    this.#land(this.#turning);
  }

  protected override present(settled: SlotsState): SlotsState {
    if (this.#turning) {
      const { before, withheld } = this.#turning;
      const { round, credits } = settled;
      const shown = { credits: credits - withheld, grid: before, lines: [] };
      return { phase: 'spinning', ...shown, round, finished: false };
    }
    const mustRegister = this.#values.register && !this.player && !settled.finished;
    return mustRegister ? { ...settled, phase: 'register' } : settled;
  }

  /** Credits may have been added since the spin was recorded. */
  protected override presentResult(result: RoundResult<SlotsTypes>): RoundResult<SlotsTypes> {
    return { ...result, credits: this.match.game.credits };
  }

  protected override replaced(isNew: boolean): void {
    this.#turning = this.#answered = undefined;
    this.#failed = false;
    this.#remote.cancel();
    if (isNew || !this.slot) return;
    // Another tab may have played the spin that this one had an id for.
    this.#spinId = undefined;
    const name = this.slot.readNote('name')?.slice(0, MAX_NAME_LENGTH);
    if (name) this.#player ??= { name, phone: null };
  }

  get #values(): ValuesOf<typeof slotsControllerOptions> {
    return this.settings.values as ValuesOf<typeof slotsControllerOptions>;
  }

  #implyRemote(input: Readonly<Record<string, unknown>>): void {
    if ('resolveSpin' in input) this.settings.imply({ remote: input.resolveSpin ? true : null });
  }

  /** Takes the cost for show only: nothing is recorded until the answer is. */
  #spinRemotely(): boolean {
    this.changed();
    const { phase, credits, grid, finished } = this.state;
    const { options, game } = this.match;
    const { resolveSpin } = this.#values;
    if (phase !== 'idle' || finished || credits < options.cost) return false;
    if (!resolveSpin) {
      this.fail('remote', 'A remote machine needs resolveSpin to be set before it can spin.');
      return false;
    }

    const spinId = (this.#spinId = this.slot?.readNote('spin') ?? this.#spinId ?? randomId());
    this.slot?.writeNote('spin', spinId);
    this.#failed = false;
    this.#turning = { before: grid, withheld: options.cost, landed: 0 };
    this.#tellCredits(-options.cost);
    const { player } = this;
    this.#remote.ask(resolveSpin, { spinId, player: player && { ...player } }, game.reel);
    this.changed();
    return true;
  }

  #refund(cause: string): void {
    const { cost } = this.match.options;
    if (!this.#turning) return;
    this.#turning = this.#answered = undefined;
    this.#failed = true;
    this.#tellCredits(cost);
    this.fail('remote', `resolveSpin ${cause}. The cost of the spin was given back.`);
    this.changed();
  }

  #land(turning: Turning): void {
    const landed = turning.landed + 1;
    this.hold(Number(LANDING_STEPS[turning.landed]), () => {
      this.#turning = landed < LANDING_STEPS.length ? { ...turning, landed } : undefined;
      if (this.#turning) this.#land(this.#turning);
      else if (turning.withheld) this.#tellCredits(turning.withheld);
    });
  }

  #tellCredits(change: number): void {
    this.emit('credits-change', { credits: this.state.credits, change });
  }
}
