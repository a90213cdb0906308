import type { CSSResult } from 'lit';
import { addStyles, type StyledElement } from '../design/styled-element.js';
import type { ValuesOf } from '../engine/options.js';
import type { GameTypes } from '../engine/rules.js';
import type { Dictionaries, Wording } from '../language/messages.js';
import { Loader } from '../loading/loader.js';
import type { Late, OnDemand } from '../loading/on-demand.js';
import type { FeatureKey, SharedKey } from '../locales/shared.js';
import type { GameStore } from '../store/game-store.js';
import type { featureOptions } from './options.js';

/** What is posted to `send-to`. A list is sent as a repeated field, and what is absent or empty isn't sent. */
export type Fields = Readonly<
  Record<string, string | number | readonly string[] | null | undefined>
>;

/** What a feature knows of the game that it serves. */
export interface FeatureHost {
  readonly element: StyledElement;
  options(): ValuesOf<typeof featureOptions>;
  readonly text: Wording<SharedKey | FeatureKey>;
  store(): GameStore<GameTypes>;
  readonly late: Late;
  /** What to format numbers and dates for. */
  locale(): string;
  /** Copies an element's text, and gives whether that worked. */
  copy(source: HTMLElement): Promise<boolean>;
  /** Posts to `send-to`, if it is set. Gives what to tell the player, unless all is well. */
  send(fields: Fields): Promise<string | undefined>;
}

interface FeatureModule<Instance> {
  create(host: FeatureHost): Instance;
  readonly texts?: Dictionaries<string>;
  readonly styles?: CSSResult;
}

/** A feature of one game, whose code is fetched when it is first asked for. */
export class Feature<Instance> {
  #instance: Instance | undefined;
  readonly #loader: Loader<FeatureModule<Instance>>;

  constructor(
    private readonly host: FeatureHost,
    source: OnDemand<FeatureModule<Instance>>,
  ) {
    this.#loader = new Loader(
      {
        refresh: () => host.element.requestUpdate(),
        fail: (code, message) => host.store().fail(code, message),
      },
      source,
    );
  }

  get texts(): Dictionaries<string> | undefined {
    return this.#loader.module?.texts;
  }

  /** Gives the feature if its code is here. If not, the game is redrawn once it is. */
  request(): Instance | undefined {
    const module = this.#loader.request();
    if (module?.styles) addStyles(this.host.element, [module.styles]);
    return (this.#instance ??= module?.create(this.host));
  }

  /** Waits for its code, and gives `undefined` if that can't be fetched. */
  async load(): Promise<Instance | undefined> {
    await this.#loader.load();
    return this.request();
  }

  retry(): void {
    if (this.#loader.failed) void this.#loader.load();
  }
}
