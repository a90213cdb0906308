import type { ReactiveController } from 'lit';
import type { Dictionaries } from '../language/messages.js';
import type { Ending } from './ending/ending.js';
import { endingModule } from './ending/ending.on-demand.js';
import { Feature, type FeatureHost, type Fields } from './feature.js';
import type { Fullscreen } from './fullscreen/fullscreen.js';
import { fullscreenModule } from './fullscreen/fullscreen.on-demand.js';
import type { HandIn } from './hand-in/hand-in.js';
import { handInModule } from './hand-in/hand-in.on-demand.js';
import type { GameHistory } from './history/game-history.js';
import { historyModule } from './history/history.on-demand.js';
import type { RefusalView } from './refusal/refusal.js';
import { refusalModule } from './refusal/refusal.on-demand.js';
import type { Sender } from './sending/sender.js';
import { senderModule } from './sending/sender.on-demand.js';
import type { Sound } from './sound/sound.js';
import { soundModule } from './sound/sound.on-demand.js';

/** Loads the features that a game's attributes ask for. Each is `undefined` until it is here. */
export class Features implements ReactiveController {
  readonly #sound: Feature<Sound>;
  readonly #fullscreen: Feature<Fullscreen>;
  readonly #history: Feature<GameHistory>;
  readonly #ending: Feature<Ending>;
  readonly #handIn: Feature<HandIn>;
  readonly #refusal: Feature<RefusalView>;
  readonly #sender: Feature<Sender>;
  #wasDone = false;

  constructor(private readonly host: FeatureHost) {
    this.#sound = new Feature(host, soundModule);
    this.#fullscreen = new Feature(host, fullscreenModule);
    this.#history = new Feature(host, historyModule);
    this.#ending = new Feature(host, endingModule);
    this.#handIn = new Feature(host, handInModule);
    this.#refusal = new Feature(host, refusalModule);
    this.#sender = new Feature(host, senderModule);
    host.element.addController(this);
  }

  get dictionaries(): Dictionaries<string>[] {
    return [this.#sound, this.#ending, this.#handIn, this.#refusal, this.#sender].flatMap(
      ({ texts }) => texts ?? [],
    );
  }

  requestSound(): Sound | undefined {
    return this.host.options().sound ? this.#sound.request() : undefined;
  }

  requestFullscreen(): Fullscreen | undefined {
    return this.host.options().fullscreen ? this.#fullscreen.request() : undefined;
  }

  requestHistory(): GameHistory | undefined {
    return this.host.options().history ? this.#history.request() : undefined;
  }

  requestHandIn(): HandIn | undefined {
    return this.host.options().handIn ? this.#handIn.request() : undefined;
  }

  /** Settles once `resultCode` can answer. */
  async loadHandIn(): Promise<void> {
    if (!this.requestHandIn()) await this.#handIn.load();
  }

  requestRefusal(): RefusalView | undefined {
    return this.host.store().contentProblem && this.#refusal.request();
  }

  /** A game that will end has it fetched after its first screen, so that it is there in time. */
  requestEnding(): Ending | undefined {
    const { done, values, rules, match } = this.host.store();
    const willEnd = values.rounds ?? (rules.endsByItself && match.moves.length > 0);
    return done || (willEnd && this.host.late(endingModule)) ? this.#ending.request() : undefined;
  }

  async send(fields: Fields): Promise<string | undefined> {
    const { sendTo } = this.host.options();
    if (!sendTo) return undefined;
    const sender = await this.#sender.load();
    return sender ? sender.send(sendTo, fields) : this.host.text('notSent');
  }

  hostUpdate(): void {
    const { done } = this.host.store();
    if (done && !this.#wasDone) {
      // The connection may be back by the time that these matter.
      this.#history.retry();
      this.#ending.retry();
      this.#handIn.retry();
    }
    this.#wasDone = done;
    this.requestHistory()?.record();
    this.requestHandIn();
    this.requestEnding();
    if (this.host.options().sendTo) this.#sender.request();
  }
}
