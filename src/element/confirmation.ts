import { html, type LitElement, type TemplateResult } from 'lit';
import { button, type Button } from '../design/button.js';
import type { Wording } from '../language/messages.js';

/** A button that asks first. Without a `question`, nothing would be lost, and it acts at once. */
export interface ConfirmedButton extends Button {
  readonly label: string;
  readonly question: string | undefined;
}

/** Asks before something is lost, in the place of the button that would lose it. */
export class Confirmation {
  /** The label of the button that is asking. */
  #asking: string | undefined;

  constructor(
    private readonly host: LitElement,
    private readonly text: Wording<'confirmYes' | 'confirmNo'>,
  ) {
    // Playing on is an answer too.
    host.addEventListener('state-change', () => this.#withdraw());
  }

  button({ question, ...action }: ConfirmedButton): TemplateResult {
    if (!question) return button(action);
    if (this.#asking !== action.label) {
      return button({ ...action, onPress: () => this.#ask(action.label) });
    }
    const confirm = (press: Event): void => {
      this.#withdraw();
      action.onPress(press);
    };
    return html`
      <div class="confirmation" part="prompt" role="group" aria-labelledby="confirmation">
        <p id="confirmation">${question}</p>
        ${button({ label: this.text('confirmYes'), onPress: confirm })}
        ${button({ label: this.text('confirmNo'), primary: true, onPress: () => this.#withdraw() })}
      </div>
    `;
  }

  async #ask(label: string): Promise<void> {
    const { host } = this;
    this.#asking = label;
    host.requestUpdate();
    await host.updateComplete;
    // Left to itself, the focus would go back to the stage, and the question unheard.
    host.renderRoot.querySelector<HTMLElement>('.confirmation .primary')?.focus();
  }

  #withdraw(): void {
    if (this.#asking === undefined) return;
    this.#asking = undefined;
    this.host.requestUpdate();
  }
}
