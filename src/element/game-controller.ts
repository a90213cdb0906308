import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Config } from '../engine/options.js';
import type { GameTypes, Rules } from '../engine/rules.js';
import type { Settings } from '../engine/settings.js';
import type { AnyValues, GameDefinition } from '../store/definition.js';
import type { Environment } from '../store/environment.js';
import { GameStore } from '../store/game-store.js';
import { followPage } from './host-page/follow-page.js';
import { pageEnvironment } from './host-page/page-environment.js';

/** Any Lit element. */
export type GameHost = ReactiveControllerHost & HTMLElement;

/** An element's `Settings`, or plain values under the attributes' property names. */
export type GameConfig<Values = AnyValues> = Settings | Config<Values>;

type StoreClass<Store, Input> = new (config: Input, environment: Environment) => Store;

/** A store that lives in a Lit element, which it redraws and from which it dispatches its events. */
export type Controller<Store> = Store & ReactiveController & { readonly store: Store };

/** Makes a game's class of controller from its class of store, all of whose members it has. */
export function controllerOf<Store, Input>(
  Base: StoreClass<Store, Input>,
): new (host: GameHost, config?: Input) => Controller<Store> {
  class Hosted extends (Base as StoreClass<GameStore<GameTypes>, unknown>) {
    readonly store = this;
    readonly #redraw: () => void;
    #stopFollowing: (() => void) | undefined;

    constructor(host: GameHost, config = {}) {
      super(
        config,
        pageEnvironment(host, () => (this.values.persist === true ? this.rules.name : undefined)),
      );
      this.#redraw = () => host.requestUpdate();
      this.clock.pause();
      this.subscribe(this.#redraw);
      this.replacements.add(this.#redraw);
      host.addController(this);
    }

    hostConnected(): void {
      this.clock.resume();
      this.#stopFollowing = followPage(this);
      document.addEventListener('DOMContentLoaded', this.#redraw);
      this.#redraw();
    }

    hostDisconnected(): void {
      this.clock.pause();
      this.setVisible(false);
      this.#stopFollowing?.();
      document.removeEventListener('DOMContentLoaded', this.#redraw);
    }

    hostUpdated(): void {
      this.deliver();
    }
  }
  return Hosted as never;
}

export type GameController<
  Types extends GameTypes,
  Values extends AnyValues = AnyValues,
> = Controller<GameStore<Types, Values>>;

interface GameControllerClass {
  new <Types extends GameTypes, Values extends AnyValues = AnyValues>(
    host: GameHost,
    game: Rules<Types> | GameDefinition<Types, Values>,
    config?: GameConfig<Values>,
  ): GameController<Types, Values>;
  new <Store, Input>(
    host: GameHost,
    game: StoreClass<Store, Input>,
    config?: Input,
  ): Controller<Store>;
}

/** The controller of a game that has no class of controller: give it rules, a definition or a store. */
export const GameController = function (
  host: GameHost,
  game: Rules<GameTypes> | StoreClass<unknown, GameConfig>,
  config?: GameConfig,
): unknown {
  const Store: StoreClass<unknown, GameConfig> = typeof game === 'function' ? game : storeOf(game);
  return new (controllerOf(Store))(host, config);
} as unknown as GameControllerClass;

const storeOf = (game: Rules<GameTypes>): StoreClass<unknown, GameConfig> =>
  class extends GameStore<GameTypes> {
    constructor(config: GameConfig, environment: Environment) {
      super(game, config, environment);
    }
  };
