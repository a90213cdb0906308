import type { ReactiveController } from 'lit';
import type { GameHost } from '../../../element/game-controller.js';
import { hasScriptsToRun } from '../../../element/host-page/page-load.js';
import { NativePrompts, type NativePrompt } from '../../../element/native-prompts.js';
import type { TableView } from './table-view.js';

/** Long enough for the latest card to land before a dialog stops the page. */
const PAUSE_MS = 450;
/** Nobody reads and answers a question faster, so the browser must have blocked it. */
const BLOCKED_MS = 40;

/** Plays the table through `confirm`, and writes the game to the console. */
export class ConsoleTable implements ReactiveController {
  #isBlocked = false;
  /** The state last written to the console, as JSON. */
  #written = '';

  /** @param view Gives the table's view for as long as native prompts are wanted. */
  constructor(
    private readonly host: GameHost,
    private readonly view: () => TableView | undefined,
  ) {
    host.addController(this);
    new NativePrompts(host, () => this.#prompt());
  }

  hostUpdated(): void {
    const view = this.view();
    if (!view || view.game.showing || !this.host.isConnected || hasScriptsToRun()) return;
    const { state } = view.game;
    const json = JSON.stringify(state);
    if (json === this.#written) return;
    this.#written = json;
    for (const line of [...view.transcript(state), view.report(state)]) if (line) console.log(line);
  }

  #prompt(): NativePrompt | undefined {
    const view = this.view();
    const question = view?.question(view.game.state);
    if (!view || !question || this.#isBlocked) return undefined;
    return { delay: PAUSE_MS, topic: this.#written, ask: () => this.#ask(view, question) };
  }

  #ask(view: TableView, question: string): void {
    const { game } = view;
    const { state } = game;
    const isPlaying = state.phase === 'playing';
    const askedAt = performance.now();
    const yes = confirm([...(isPlaying ? view.transcript(state) : []), question].join('\n'));
    this.#isBlocked = !yes && performance.now() - askedAt < BLOCKED_MS;
    if (this.#isBlocked) return;
    game.play({ type: isPlaying ? (yes ? 'hit' : 'stand') : yes ? 'deal' : 'leave' });
  }
}
