import type { Details } from '../../engine/events.js';
import { Match } from '../../engine/match.js';
import type { Config } from '../../engine/options.js';
import type { GameTypes, RoundResult, State } from '../../engine/rules.js';
import { Settings } from '../../engine/settings.js';
import type { AnyValues, GameDefinition, Played } from '../../store/definition.js';
import type { Environment } from '../../store/environment.js';
import { GameStore } from '../../store/game-store.js';
import { asEntry, type Entry, type Player } from '../rules/entry.js';
import type { Awards, Coupon } from '../rules/prizes.js';
import { RemoteSpin, type Resolver } from './remote-spin.js';
import { SignUp, type SignUpValues } from './sign-up.js';
import { Winnings, type DatedCoupon } from './winnings.js';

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
  readonly #winnings = new Winnings<Types>(this);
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
  #isFormField = false;
  /** They stand in while a spin is shown, so that a new coupon doesn't give its result away. */
  #couponsBeforeSpin: DatedCoupon[] = [];

  constructor(
    game: GameDefinition<Types, Values>,
    config: Config<Values> | Settings,
    environment?: Environment,
  ) {
    super(game, config, environment);
    if (!(config instanceof Settings)) this.#implyRemote(config);
    this.replacements.add(() => this.#winnings.recall());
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

  /** Only the player's own. */
  override get result(): RoundResult<Types> | undefined {
    const result = super.result;
    return result && this.#owns(result) ? result : undefined;
  }

  /** Whether the latest spin was made by someone else, whose result isn't this player's to see. */
  get hidesResult(): boolean {
    const { result } = this.match;
    return !!result && !this.#owns(result);
  }

  /** Whether a server decides. */
  get isRemote(): boolean {
    return !!this.values.remote || this.match.options.remote;
  }

  /** Whether a server decides, and the page has yet to say how to ask it. */
  get lacksServer(): boolean {
    return this.isRemote && !this.values.resolveSpin;
  }

  /** The coupons to show: that of the latest spin, or all once the game is finished, newest first. */
  get coupons(): Coupon[] {
    if (this.state.phase !== 'idle') return [];
    const { game, round, finished } = this.match;
    return game.awards.coupons
      .filter((coupon) => this.#owns(coupon) && (finished || coupon.round === round))
      .reverse();
  }

  /** The player's other coupons, from earlier spins and earlier games, newest first. */
  get earlierCoupons(): DatedCoupon[] {
    const shown = new Set(this.coupons.map(({ code }) => code));
    const all = this.showing ? this.#couponsBeforeSpin : this.#winnings.coupons;
    return all.filter(({ code }) => !shown.has(code));
  }

  /** Whether a form sends the result with the player's details, which a reload doesn't keep. */
  set isFormField(isFormField: boolean) {
    if (isFormField === this.#isFormField) return;
    this.#isFormField = isFormField;
    this.refresh();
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

  /** Forgets the player, in storage too, with their result, their coupons and any unanswered spin. */
  signOut(): void {
    this.sync();
    if (this.isWaiting) {
      this.#remote.abandon();
      this.calledOff(undefined);
    }
    this.#signUp.forget();
    this.#remote.forgetSpin();
    this.#remote.refusal = undefined;
    this.#winnings.clear(this.match.round);
    this.#couponsBeforeSpin = [];
    this.publish();
  }

  /** Starts a spin. The result comes with `game-end`. */
  spin(): boolean {
    this.catchUp();
    return this.isRemote ? this.#askServer() : this.play({ type: 'spin' });
  }

  /** A game that is started over loses its coupons. One that gives way to today's doesn't. */
  override restart(): void {
    this.sync();
    if (!this.#isOutdated) this.#winnings.remove(this.match.game.awards.coupons);
    super.restart();
  }

  /** The record becomes the player's own. */
  override load(record: unknown): boolean {
    if (!super.load(record)) return false;
    this.#winnings.claim(0);
    this.#winnings.add(this.match.game.awards.coupons, this.day);
    this.publish();
    return true;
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

  /** What the state has in place of a result that isn't the player's. */
  protected abstract get noResult(): Partial<State<Types>>;

  /** Whether a spin is waiting for the server's answer. */
  protected get isWaiting(): boolean {
    return this.#remote.pending;
  }

  /** Whether the player may ask for a spin now. */
  protected get canSpin(): boolean {
    const { phase, finished } = this.state;
    return this.ready && phase === 'idle' && !finished;
  }

  /** For `admit`. Under a server, the one spin that is due has the answer which has just come. */
  protected isSpinDue(answer: unknown): boolean {
    return this.isRemote
      ? answer !== undefined && answer === this.#remote.answer
      : this.state.phase === 'idle';
  }

  /** A subclass calls it for each spin, and for no other move. */
  protected override show(played: Played<Types, Values>, then?: () => void): void {
    const { round, game, options } = this.match;
    if (options.remote) this.#remote.close();
    else this.#claim(round - 1);
    this.#hasUnsavedSpin = true;
    this.#signUp.remember();
    this.#couponsBeforeSpin = this.#winnings.coupons;
    const won = game.awards.coupons.filter((coupon) => coupon.round === round);
    this.#winnings.add(won, this.clock.today());
    super.show(played, then);
  }

  protected override present(settled: State<Types>): State<Types> {
    const state = this.hidesResult ? { ...settled, ...this.noResult } : settled;
    return this.#needsSignUp ? { ...state, phase: 'register' } : state;
  }

  /** A finished game asks only for the details that its result is to be sent with. */
  get #needsSignUp(): boolean {
    const { isDue, lacksDetails } = this.#signUp;
    const isWanted = isDue || (lacksDetails && this.#isFormField && !!this.values.required);
    const { finished, round } = this.match;
    if (!finished) return isWanted;
    const isMistaken = this.#winnings.isNewcomer && !this.values.playerName;
    return this.#isFormField && this.#winnings.includes(round) && (isWanted || isMistaken);
  }

  get #isOutdated(): boolean {
    return !!this.day && this.day !== this.clock.today();
  }

  #owns({ round }: { readonly round: number }): boolean {
    return this.#winnings.includes(round) && !this.#winnings.isNewcomer;
  }

  #claim(round: number): void {
    if (this.#winnings.isNewcomer) this.#remote.forgetSpin();
    this.#winnings.claim(round);
  }

  #implyRemote(config: Config<Values>): void {
    if ('resolveSpin' in config) this.settings.imply({ remote: config.resolveSpin ? true : null });
  }

  #askServer(): boolean {
    // On a page left open overnight, the server would take the spin for one of another day.
    if (this.match.round === 0 && this.#isOutdated && !this.isWaiting) this.restart();
    this.publish();
    if (!this.canSpin) return false;
    const { resolveSpin } = this.values;
    if (!resolveSpin) {
      this.fail('remote', 'A remote machine needs resolveSpin to be set before it can spin.');
      return false;
    }
    if (!this.match.options.remote) this.#handToServer();
    this.#claim(this.match.round);
    this.#remote.ask(resolveSpin, this.player, () => this.beganWaiting());
    this.publish();
    return true;
  }

  /** Spins that were made before there was a server count, as if it had answered them so. */
  #handToServer(): void {
    const { rules, seed, options, moves } = this.match;
    const replay = new Match(rules, seed, options);
    const answered = moves.map((move) =>
      replay.play(move) && move.type === 'spin' ? { ...move, answer: replay.result } : move,
    );
    super.load({ ...this.save(), moves: answered });
  }

  #callOff(cause?: string): void {
    this.calledOff(cause);
    this.catchUp();
    this.publish();
  }
}
