import type { Details } from '../../engine/events.js';
import type { Config } from '../../engine/options.js';
import type { GameTypes, State } from '../../engine/rules.js';
import { Settings } from '../../engine/settings.js';
import type { AnyValues, GameDefinition } from '../../store/definition.js';
import type { Environment } from '../../store/environment.js';
import { GameStore } from '../../store/game-store.js';
import { asEntry, type Entry, type Player } from '../rules/entry.js';
import type { Awards } from '../rules/prizes.js';
import { RemoteSpin, type Resolver } from './remote-spin.js';
import { SignUp, type SignUpValues } from './sign-up.js';

/** A game of chance whose spins a server may decide, and whose prize may be a coupon. */
export interface PromotionTypes extends GameTypes {
  options: { remote: boolean };
  game: { readonly awards: Awards };
  result: GameTypes['result'] & { readonly code?: string };
  events: { 'player-register': Player };
}

export type PromotionValues<Answer = unknown> = AnyValues &
  SignUpValues & { readonly resolveSpin: Resolver<Answer> | null };

/** What the slots and the wheel have in common: a player, a server if one decides, and coupons. */
export abstract class PromotionStore<
  Types extends PromotionTypes,
  Values extends PromotionValues<Answer>,
  Answer = unknown,
> extends GameStore<Types, Values> {
  readonly #signUp = new SignUp(this);
  readonly #remote: RemoteSpin<Answer> = new RemoteSpin(this, {
    read: (reply) => this.readAnswer(reply),
    play: (answer) => this.play({ type: 'spin', answer } as Types['move']),
    failed: (cause) => this.#callOff(cause),
    refused: () => {
      this.#signUp.forget();
      this.#callOff();
    },
  });
  #hasUnsavedSpin = false;

  constructor(
    game: GameDefinition<Types, Values>,
    config: Config<Values> | Settings,
    environment?: Environment,
  ) {
    super(game, config, environment);
    if (!(config instanceof Settings)) this.#implyRemote(config);
    this.saves.add(() => (this.#hasUnsavedSpin = false));
  }

  /** Whom the page names, or else who has signed up. */
  get player(): Player | null {
    return this.#signUp.player;
  }

  /** Whether the latest try at a spin came to nothing, for want of a good answer. */
  get failed(): boolean {
    return this.#remote.failed;
  }

  /** The words in which the server refused the latest try at a spin, until there is a new player. */
  get refusal(): string | undefined {
    return this.#remote.refusal;
  }

  /** The coupons to show: that of the latest spin, or all once the game is finished, newest first. */
  get coupons(): string[] {
    if (this.done) return this.match.game.awards.coupons.map(({ code }) => code).reverse();
    const code = this.state.phase === 'idle' && this.result?.code;
    return code ? [code] : [];
  }

  /** Whether the player would find the latest result again after a reload. */
  get isSaved(): boolean {
    return this.slot !== undefined && !this.#hasUnsavedSpin;
  }

  override configure(config: Config<Values>): void {
    this.#implyRemote(config);
    super.configure(config);
  }

  /** Registers the player, from an entry or from a name and a number, unless a field is refused. */
  signUp(entry: Entry | string, phone?: string): boolean {
    this.publish();
    const player = this.state.phase === 'register' && this.#signUp.accept(asEntry(entry, phone));
    if (!player) return false;
    this.#remote.refusal = undefined;
    this.emit('player-register', player as Details<Types>['player-register']);
    this.publish();
    return true;
  }

  /** Forgets the player, in storage too, and any spin of theirs that a server might repeat. */
  signOut(): void {
    this.sync();
    this.#signUp.forget();
    this.#remote.forgetSpin();
    this.#remote.refusal = undefined;
    this.publish();
  }

  /** Starts a spin. The result comes with `game-end`. */
  spin(): boolean {
    this.catchUp();
    return this.match.options.remote ? this.#askServer() : this.play({ type: 'spin' });
  }

  override catchUp(): boolean {
    return !this.#remote.pending && super.catchUp();
  }

  /** Gives what belongs in the record of a server's reply, as JSON, or calls `refuse`. */
  protected abstract readAnswer(reply: unknown): Answer;

  /** A spin now waits for the server, which has yet to hear of it. */
  protected abstract beganWaiting(): void;

  /** The spin that waited is off: it failed for this cause, or without one it was refused. */
  protected abstract calledOff(cause: string | undefined): void;

  /** Whether a spin is waiting for the server's answer. */
  protected get isWaiting(): boolean {
    return this.#remote.pending;
  }

  /** Whether the player may ask for a spin now. */
  protected get canSpin(): boolean {
    const { phase, finished } = this.state;
    return phase === 'idle' && !finished;
  }

  /** For `admit`. Under a server, the one spin that is due has the answer which has just come. */
  protected isSpinDue(answer: unknown): boolean {
    return this.match.options.remote
      ? answer !== undefined && answer === this.#remote.answer
      : this.state.phase === 'idle';
  }

  /** For `show`, which must call it for each spin. */
  protected recordedSpin(): void {
    this.#hasUnsavedSpin = true;
    this.#signUp.remember();
    if (this.match.options.remote) this.#remote.close();
  }

  protected override present(settled: State<Types>): State<Types> {
    return this.#signUp.isDue && !settled.finished ? { ...settled, phase: 'register' } : settled;
  }

  #implyRemote(config: Config<Values>): void {
    if ('resolveSpin' in config) this.settings.imply({ remote: config.resolveSpin ? true : null });
  }

  #askServer(): boolean {
    this.publish();
    if (!this.canSpin) return false;
    const { resolveSpin } = this.values;
    if (!resolveSpin) {
      this.fail('remote', 'A remote machine needs resolveSpin to be set before it can spin.');
      return false;
    }
    this.#remote.ask(resolveSpin, this.player, () => this.beganWaiting());
    this.publish();
    return true;
  }

  #callOff(cause?: string): void {
    this.calledOff(cause);
    this.catchUp();
    this.publish();
  }
}
