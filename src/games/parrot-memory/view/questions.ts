import { html, type TemplateResult } from 'lit';
import type { GameHost } from '../../../element/game-controller.js';
import { asWord } from '../../../engine/options.js';
import { button } from '../../../design/button.js';
import { NativePrompts, type NativePrompt } from '../../../element/native-prompts.js';
import type { MemoryController } from '../controller.js';
import { mostCards } from '../rules/table.js';
import type { MemoryState } from '../store.js';
import type { MemoryWording } from './texts.js';

const BEFORE_QUESTION_MS = 100;
const BEFORE_WIN_MS = 700;
const MOST_COUNTS = 6;

/** Every count of a small deck; of a larger one, a few round ones and the whole. */
function offeredCounts(pairs: number): number[] {
  const all = Array.from({ length: pairs - 1 }, (_, index) => 4 + 2 * index);
  if (all.length <= MOST_COUNTS) return all;
  const steps = pairs > 18 ? [8, 12, 16, 24, 36] : [4, 8, 12, 16, 24];
  return [...steps.filter((count) => count < 2 * pairs), 2 * pairs];
}

/** Asks how many cards to deal and whether to play again, with buttons or with native dialogs. */
export class Questions {
  /** The board on which each of these last happened. A new board thus starts with none of them. */
  readonly #on: { played?: object; told?: object; cancelled?: object; declined?: object } = {};

  constructor(
    private readonly host: GameHost & { readonly prompts: string },
    private readonly game: MemoryController,
    private readonly text: MemoryWording,
    private readonly describeWin: () => string,
  ) {
    new NativePrompts(host, () => this.#nativePrompt());
    // A win that was only resumed has no cue, and opens no dialog.
    game.cues.add((cue) => {
      if (cue === 'win') this.#mark('played');
    });
  }

  render({ phase }: MemoryState): TemplateResult {
    const { game, text } = this;
    const hasNext = phase === 'over' && this.#hasNextBoard;
    if (hasNext || this.#on.declined === game.board) {
      const label = text(hasNext ? 'nextBoard' : 'again');
      // In a template of its own, or "Start over" would take this button over, with its focus.
      return html`${button({ label, primary: true, onPress: () => game.again() })}`;
    }
    const answers =
      phase === 'setup'
        ? html`<div class="counts">
            ${offeredCounts(this.#mostCards / 2).map(this.#renderCount)}
          </div>`
        : html`${button({ label: text('yes'), primary: true, onPress: () => game.again() })}
          ${button({ label: text('no'), onPress: () => this.#mark('declined') })}`;
    return html`
      <div
        class="prompt ${phase}"
        part="prompt"
        role="group"
        aria-labelledby="question"
        ?inert=${this.#isNativeDue}
      >
        <p id="question" ?data-spoken=${phase === 'over' && !this.#isNativeDue}>
          ${text(phase === 'setup' ? 'howMany' : 'againQuestion')}
        </p>
        ${answers}
      </div>
    `;
  }

  #nativePrompt(): NativePrompt | undefined {
    if (!this.#isNativeDue) return undefined;
    const isWinNew = this.game.state.phase === 'over' && this.#on.told !== this.game.board;
    return { delay: isWinNew ? BEFORE_WIN_MS : BEFORE_QUESTION_MS, ask: () => this.#askNatively() };
  }

  readonly #renderCount = (count: number): TemplateResult =>
    button({ label: count, primary: true, onPress: () => this.game.deal(count) });

  get #mostCards(): number {
    return mostCards(this.game.match.game.deck.length);
  }

  /** Whether the game goes on by itself: to more `rounds`, or to the rest of a list in turn. */
  get #hasNextBoard(): boolean {
    const { options, game } = this.game.match;
    return Boolean(options.rounds) || game.waiting.length > 0;
  }

  get #isNativeDue(): boolean {
    if (this.host.prompts !== 'native') return false;
    const { board, state } = this.game;
    const { played, cancelled, declined } = this.#on;
    const hasQuestion = state.phase === 'setup' || (state.phase === 'over' && played === board);
    return hasQuestion && cancelled !== board && declined !== board;
  }

  #askNatively(): void {
    if (this.game.state.phase === 'setup') return this.#askCount();
    if (this.#on.told !== this.game.board) {
      this.#mark('told');
      alert(this.describeWin());
    }
    if (this.#hasNextBoard) this.#mark('declined');
    else this.#askAgain();
  }

  #askCount(): void {
    const hint = this.text('countHint', { count: this.#mostCards });
    const answer = asWord(prompt(`${this.text('howMany')} ${hint}`));
    if (answer === undefined) this.#mark('cancelled');
    else if (/^\d+$/.test(answer)) this.game.deal(Number(answer));
  }

  #askAgain(): void {
    const words = { yes: this.text('yes'), no: this.text('no') };
    const question = `${this.text('againQuestion')} ${this.text('againHint', words)}`;
    // Some keyboards type "ã" as two code points.
    const answer = prompt(question)?.normalize();
    if (answer === undefined) this.#mark('cancelled');
    else if (answer === words.yes) this.game.again();
    else if (answer === words.no) this.#mark('declined');
  }

  #mark(event: 'played' | 'told' | 'cancelled' | 'declined'): void {
    this.#on[event] = this.game.board;
    this.host.requestUpdate();
  }
}
