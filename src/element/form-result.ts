import { html, nothing, type ReactiveController } from 'lit';
import { button } from '../design/button.js';
import type { GameTypes } from '../engine/rules.js';
import type { Wording } from '../language/messages.js';
import type { GameStore } from '../store/game-store.js';
import type { FieldElement } from './field-element.js';

export { formResultStyles as styles } from './form-result.styles.js';

/** The note, beside a saved game, of the result that a form has sent. */
const SUBMITTED = 'submitted';
const LEAVING_MS = 500;

/**
 * Decides whether a game's form may carry its latest result. One that has been sent is held back
 * once the form is edited or loaded again, as it would then go under the next person's name.
 */
export class FormResult implements ReactiveController {
  /** The last round whose result a reset has taken out of the form. */
  #withdrawnRound = 0;
  #submitted: string | undefined;
  #isSubmitting = false;
  /** While the form is as it was sent, sending it again is only a retry. */
  #isAsSent = false;
  #listening: AbortController | undefined;

  constructor(
    private readonly host: FieldElement,
    private readonly store: () => GameStore<GameTypes>,
  ) {
    host.addController(this);
    // Capturing, it comes before any listener that submits the form.
    host.addEventListener('game-end', () => this.#forgetSubmission(), true);
  }

  get isOffered(): boolean {
    return (this.store().result?.round ?? 0) > this.#withdrawnRound && !this.isHandedIn;
  }

  get isHandedIn(): boolean {
    const { result, slot } = this.store();
    if (!result || this.#isAsSent || !this.host.form) return false;
    return (this.#submitted ?? slot?.readNote(SUBMITTED)) === this.#resultId;
  }

  /** Takes the result out, also that of a move still being shown, until there is a later one. */
  withdraw(): void {
    const store = this.store();
    this.#withdrawnRound = store.match.result?.round ?? 0;
    this.#holdBack();
    const stop = store.replacements.add((origin) => {
      if (origin === 'continued') return;
      this.#withdrawnRound = 0;
      stop();
    });
  }

  /** Says that the result is held back. Its owner can send it again, as after a server's error. */
  render(text: Wording<'handedIn' | 'handInAgain'>): unknown {
    if (!this.isHandedIn) return nothing;
    const onPress = async (): Promise<void> => {
      this.#withdrawnRound = 0;
      this.#forgetSubmission();
      await this.host.updateComplete;
      this.host.form?.requestSubmit();
    };
    return html`
      <div class="confirmation submitted" part="submitted">
        <p data-spoken>${text('handedIn')}</p>
        ${button({ label: text('handInAgain'), onPress })}
      </div>
    `;
  }

  hostConnected(): void {
    const { host } = this;
    const { signal } = (this.#listening = new AbortController());
    const on = (type: string, listener: (event: Event) => unknown): void =>
      host.getRootNode().addEventListener(type, listener, { signal, capture: true });

    // Either alone proves nothing: a script may refuse the form, or only be keeping a draft of it.
    on('submit', ({ target }) => (this.#isSubmitting = target === host.form));
    on('formdata', (event) => {
      const isCarried = (event as FormDataEvent).formData.has(host.name);
      if (event.target !== host.form || !isCarried) return;
      if (this.#isSubmitting) return this.#noteSubmission();
      // A script's `submit()` has no event, and shows only in that the page is left at once.
      addEventListener('beforeunload', () => this.#noteSubmission(), {
        signal: AbortSignal.timeout(LEAVING_MS),
      });
    });
    on('input', ({ target }) => {
      const field = target as HTMLInputElement;
      this.#isSubmitting = false;
      if (this.#isAsSent && field.form === host.form && !host.contains(field)) this.#holdBack();
    });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  get #resultId(): string {
    const { match, result } = this.store();
    return `${match.seed} ${result?.round}`;
  }

  #noteSubmission(): void {
    this.#isAsSent = true;
    this.#submitted = this.#resultId;
    this.store().slot?.writeNote(SUBMITTED, this.#submitted);
  }

  #holdBack(): void {
    this.#isAsSent = false;
    this.host.requestUpdate();
  }

  #forgetSubmission(): void {
    const { slot } = this.store();
    if (slot?.readNote(SUBMITTED)) slot.writeNote(SUBMITTED, null);
    this.#submitted = undefined;
    this.#isSubmitting = false;
    this.#holdBack();
  }
}
