import { html, type LitElement, type TemplateResult } from 'lit';
import { button } from '../../../design/button.js';
import type { Wording } from '../../../language/messages.js';
import type { MemoryController } from '../controller.js';
import type { MemoryState } from '../store.js';

/** The button that starts the game over. It asks first if that would lose pairs already found. */
export class StartOver {
  /** The moment at which it asked. Playing on is an answer too. */
  #asked: { board: object; moves: number } | undefined;

  constructor(
    private readonly host: LitElement & { restart(): void },
    private readonly game: MemoryController,
    private readonly text: Wording<'restart' | 'restartQuestion' | 'yes' | 'no'>,
  ) {}

  render({ cards, moves }: MemoryState): TemplateResult {
    const { host, text } = this;
    const restart = (): void => host.restart();
    if (this.#asked?.board !== this.game.board || this.#asked.moves !== moves) {
      const hasPairs = cards.some(({ status }) => status === 'matched');
      return button({
        label: text('restart'),
        onPress: hasPairs ? () => this.#ask(moves) : restart,
      });
    }
    return html`
      <div class="prompt" part="prompt" role="group" aria-labelledby="question">
        <p id="question">${text('restartQuestion')}</p>
        ${button({ label: text('yes'), onPress: restart })}
        ${button({ label: text('no'), primary: true, onPress: () => this.#withdraw() })}
      </div>
    `;
  }

  async #ask(moves: number): Promise<void> {
    const { host } = this;
    this.#asked = { board: this.game.board, moves };
    host.requestUpdate();
    await host.updateComplete;
    // Left to itself, the focus would go back to the board, and the question unheard.
    host.renderRoot.querySelector<HTMLElement>('.prompt .primary')?.focus();
  }

  #withdraw(): void {
    this.#asked = undefined;
    this.host.requestUpdate();
  }
}
