import type { ReactiveController } from 'lit';
import type { GameHost } from '../../../base/game-controller.js';
import { hasScriptsToRun } from '../../../base/page-load.js';
import { Timer } from '../../../base/timer.js';
import type { TableView } from './table-view.js';

/** Long enough for the latest card to land before a dialog stops the page. */
const PAUSE_MS = 450;
/** Nobody reads and answers a question faster, so the browser must have blocked it. */
const BLOCKED_MS = 40;

/** Plays the table through `confirm`, and writes the game to the console. */
export class NativePrompts implements ReactiveController {
  readonly #timer: Timer;
  #blocked = false;
  /** The state last written to the console, as JSON. */
  #written = '';

  /** @param view Gives the table's view for as long as native prompts are wanted. */
  constructor(
    private readonly host: GameHost,
    private readonly view: () => TableView | undefined,
  ) {
    this.#timer = new Timer(host);
    host.addController(this);
  }

  hostUpdated(): void {
    const view = this.#viewAtRest;
    if (!view) return this.#timer.cancel();
    const { state } = view.game;
    const json = JSON.stringify(state);
    if (json !== this.#written) {
      this.#written = json;
      this.#timer.cancel();
      for (const line of [...view.transcript(state), view.report(state)])
        if (line) console.log(line);
    }
    if (!this.#timer.pending) this.#timer.start(PAUSE_MS, () => this.#ask());
  }

  get #viewAtRest(): TableView | undefined {
    const view = this.view();
    const canSpeak = view && !view.game.showing && this.host.isConnected && !hasScriptsToRun();
    return canSpeak ? view : undefined;
  }

  #ask(): void {
    const view = this.#viewAtRest;
    if (!view || this.#blocked) return;
    const { game } = view;
    const { state } = game;
    const question = view.question(state);
    if (!question) return;

    const isPlaying = state.phase === 'playing';
    const askedAt = performance.now();
    const yes = confirm([...(isPlaying ? view.transcript(state) : []), question].join('\n'));
    this.#blocked = !yes && performance.now() - askedAt < BLOCKED_MS;
    if (this.#blocked) return;
    game.play({ type: isPlaying ? (yes ? 'hit' : 'stand') : yes ? 'deal' : 'leave' });
  }
}
