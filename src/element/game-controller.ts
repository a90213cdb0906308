import type { ReactiveController } from 'lit';
import type { ErrorCode } from '../engine/events.js';
import { MAX_MOVES } from '../engine/limits.js';
import type { Config, OptionTable } from '../engine/options.js';
import type { GameRecord } from '../engine/record.js';
import type { GameTypes, Outcome, RoundResult, Rules, State } from '../engine/rules.js';
import type { Settings } from '../engine/settings.js';
import type { AnyValues, GameDefinition } from '../store/definition.js';
import type { Environment } from '../store/environment.js';
import { GameStore } from '../store/game-store.js';
import { followPage } from './host-page/follow-page.js';
import type { GameHost } from './game-host.js';
import { pageEnvironment } from './host-page/page-environment.js';
import { ControllerHooks } from './released/controller-hooks.js';
import { undiverted } from './released/divert.js';

export type { GameHost };

/** An element's `Settings`, or plain values under the attributes' property names. */
export type GameConfig<Values = AnyValues> = Settings | Config<Values>;

type StoreClass<Values, Store> = new (
  config: GameConfig<Values>,
  environment: Environment,
) => Store;

/** Runs a store inside a Lit element, which it redraws and from which it dispatches the events. */
export class GameController<
  Types extends GameTypes,
  Values extends AnyValues = AnyValues,
  Store extends GameStore<Types, Values> = GameStore<Types, Values>,
>
  extends ControllerHooks<Types>
  implements ReactiveController
{
  /** Listen to it at any time. To read it outside an update, go through `synced`. */
  readonly store: Store;
  readonly rules: Rules<Types>;
  readonly settings: Settings;

  /** The same, out of reach of a subclass that has a `store` of its own. */
  readonly #store: Store;
  /** The store's own members, which don't lead back through the hooks to this controller. */
  readonly #own: Store;
  #stopFollowing: (() => void) | undefined;

  /**
   * @param game A game's rules, those with their steps, or its class of store.
   * @param ownOptions Options that a subclass reads but the rules don't, such as a delay.
   */
  constructor(
    host: GameHost,
    game: Rules<Types> | GameDefinition<Types, Values> | StoreClass<Values, Store>,
    config: GameConfig<Values> = {},
    ownOptions?: OptionTable,
  ) {
    const environment = pageEnvironment(host, () =>
      store.values.persist === true ? store.rules.name : undefined,
    );
    const store = (
      typeof game === 'function'
        ? new game(config, environment)
        : new GameStore(
            'moves' in game ? { rules: game, options: ownOptions } : game,
            config,
            environment,
          )
    ) as Store;
    super(host, store as GameStore<Types>);
    this.store = this.#store = store;
    this.#own = undiverted(store);
    this.rules = store.rules;
    this.settings = store.settings;
    store.clock.pause();
    store.subscribe(this.#redraw);
    store.replacements.add(this.#redraw);
    host.addController(this);
  }

  /** What the player may see, as a fresh copy. */
  get state(): State<Types> {
    this.#store.sync();
    return this.#own.state;
  }

  /** The latest result that the player has been shown. */
  get result(): RoundResult<Types> | undefined {
    return this.synced().result;
  }

  /** The outcome of each round that has ended, in order. */
  get outcomes(): readonly Outcome[] {
    return this.synced().outcomes;
  }

  /** The seed in play, with a daily one's date. */
  get seed(): string {
    return this.synced().match.seed;
  }

  /** Whether the latest move is still being shown. */
  get showing(): boolean {
    return this.#store.showing;
  }

  /** Whether the game is finished and its last move has been shown. */
  get done(): boolean {
    return this.synced().done;
  }

  /** Whether the game was cut short because its record is full. */
  get atLimit(): boolean {
    return this.done && this.#store.match.moves.length >= MAX_MOVES;
  }

  /** The store, with the settings applied. They wait until now so that several start one game. */
  synced(): Store {
    this.#store.sync();
    return this.#store;
  }

  /** Changes settings. A change to one that shapes the rules starts a new game. */
  configure(config: Config<Values>): void {
    this.#store.configure(config);
  }

  /** Makes a move. Returns `false`, with nothing changed, if it isn't allowed now. */
  play(move: Types['move']): boolean {
    return this.#own.play(move);
  }

  restart(): void {
    this.#store.restart();
  }

  save(): GameRecord<Types> {
    return this.synced().save();
  }

  /** Takes up a record, or its JSON text. A bad one leaves the present game as it is. */
  load(record: unknown): boolean {
    return this.#store.load(record);
  }

  /** Emits `game-error`, and warns in the console the first time that it has this message. */
  fail(code: ErrorCode, message: string): void {
    this.#own.fail(code, message);
  }

  hostConnected(): void {
    this.#store.clock.resume();
    this.#stopFollowing = followPage(this.#store);
    document.addEventListener('DOMContentLoaded', this.#redraw);
    window.addEventListener('pagehide', this.#leave);
    this.#redraw();
  }

  hostDisconnected(): void {
    this.#store.clock.pause();
    this.#store.setVisible(false);
    this.#stopFollowing?.();
    document.removeEventListener('DOMContentLoaded', this.#redraw);
    window.removeEventListener('pagehide', this.#leave);
  }

  hostUpdated(): void {
    this.#store.deliver();
  }

  readonly #redraw = (): void => this.host.requestUpdate();
  readonly #leave = (): void => this.leaving();
}
