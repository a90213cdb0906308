import { html, type TemplateResult } from 'lit';
import type { GameHost } from '../../../element/game-controller.js';
import { button } from '../../../design/button.js';
import type { Late } from '../../../loading/on-demand.js';
import type { MemoryController } from '../controller.js';
import { mostCards } from '../rules/table.js';
import type { MemoryState } from '../store.js';
import type { NativeQuestions } from './native-questions.js';
import { nativeQuestionsModule } from './native-questions.on-demand.js';
import type { MemoryWording } from './texts.js';

const MOST_COUNTS = 6;

/** Every count of a small deck; of a larger one, a few round ones and the whole. */
function offeredCounts(pairs: number): number[] {
  const all = Array.from({ length: pairs - 1 }, (_, index) => 4 + 2 * index);
  if (all.length <= MOST_COUNTS) return all;
  const steps = pairs > 18 ? [8, 12, 16, 24, 36] : [4, 8, 12, 16, 24];
  return [...steps.filter((count) => count < 2 * pairs), 2 * pairs];
}

/** Asks how many cards to deal and whether to play again. */
export class Questions {
  /** The board after which the player wanted no other. */
  #declined: object | undefined;
  #native: NativeQuestions | undefined;

  constructor(
    private readonly host: GameHost & { readonly prompts: string },
    private readonly game: MemoryController,
    private readonly text: MemoryWording,
    readonly describeWin: () => string,
    late: Late,
  ) {
    host.addController({
      hostUpdate: () => {
        const module = host.prompts === 'native' ? late(nativeQuestionsModule) : undefined;
        this.#native ??= module && new module.NativeQuestions(host, game, text, this);
      },
    });
  }

  get mostCards(): number {
    return mostCards(this.game.match.game.deck.length);
  }

  /** Whether the game goes on by itself: to more `rounds`, or to the rest of a list in turn. */
  get hasNextBoard(): boolean {
    const { options, game } = this.game.match;
    return Boolean(options.rounds) || game.waiting.length > 0;
  }

  get isDeclined(): boolean {
    return this.#declined === this.game.board;
  }

  decline(): void {
    this.#declined = this.game.board;
    this.host.requestUpdate();
  }

  render({ phase }: MemoryState): TemplateResult {
    const { game, text } = this;
    const hasNext = phase === 'over' && this.hasNextBoard;
    if (hasNext || this.isDeclined) {
      const label = text(hasNext ? 'nextBoard' : 'again');
      // In a template of its own, or "Start over" would take this button over, with its focus.
      return html`${button({ label, primary: true, onPress: () => game.again() })}`;
    }
    const isNative = this.#native?.isDue ?? false;
    const answers =
      phase === 'setup'
        ? html`<div class="counts">
            ${offeredCounts(this.mostCards / 2).map(this.#renderCount)}
          </div>`
        : html`${button({ label: text('yes'), primary: true, onPress: () => game.again() })}
          ${button({ label: text('no'), onPress: () => this.decline() })}`;
    return html`
      <div
        class="prompt ${phase}"
        part="prompt"
        role="group"
        aria-labelledby="question"
        ?inert=${isNative}
      >
        <p id="question" ?data-spoken=${phase === 'over' && !isNative}>
          ${text(phase === 'setup' ? 'howMany' : 'againQuestion')}
        </p>
        ${answers}
      </div>
    `;
  }

  readonly #renderCount = (count: number): TemplateResult =>
    button({ label: count, primary: true, onPress: () => this.game.deal(count) });
}
