import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../design/button.js';
import { download } from '../../design/download.js';
import { isSubmitKey } from '../../design/submit-key.js';
import { checksumOf, GRADE_STEPS, MAX_NAME_LENGTH, tidyName } from '../../engine/results/code.js';
import { texts as en } from '../../locales/en/shared.hand-in.js';
import { texts as ptBR } from '../../locales/pt-BR/shared.hand-in.js';
import type { FeatureKey } from '../../locales/shared.js';
import type { FeatureHost } from '../feature.js';
import { Finish } from './finish.js';

export { styles } from './hand-in.styles.js';

export const texts = { en, 'pt-BR': ptBR };

export const create = (host: FeatureHost): HandIn => new HandIn(host);

/** The ending's way to the device's share sheet. */
interface Sharing {
  readonly hasSheet: boolean;
  offer(text: string, copy: () => Promise<void>): Promise<boolean>;
}

/** What one player has done with one result. None of it is left for the next. */
interface Visit {
  readonly play?: number;
  name: string;
  lacksName?: boolean;
  code?: string;
  showsReceipt?: boolean;
  /** How the last try at passing the code on went. */
  news?: FeatureKey | 'sending';
  /** Why the author's address doesn't have the result. */
  problem?: string;
}

/** Asks for the player's name at the ending, and gives them their result code. */
export class HandIn {
  readonly #finish: Finish;
  #visit: Visit = { name: '' };
  #countsUnseen = false;

  constructor(private readonly host: FeatureHost) {
    this.#finish = new Finish(host);
  }

  /** Whether a new game would lose a result that has gone nowhere. */
  get isOwed(): boolean {
    return this.host.store().done && !this.#finish.takeNote().isHandedIn;
  }

  code(name: string): string | null {
    return this.host.store().done ? this.#finish.code(name) : null;
  }

  /** The row of controls and, while it is open, the screen with the code, which lies over the stage. */
  draw(
    sharing: Sharing,
    countsUnseen = false,
  ): { actions: TemplateResult; receipt: TemplateResult | undefined } {
    const { play } = this.#finish.takeNote();
    if (play !== this.#visit.play) this.#visit = { play, name: '' };
    this.#countsUnseen = countsUnseen;
    const controls = this.#visit.code ? this.#renderWays(sharing) : this.#renderQuestion();
    return {
      actions: html`<div class="hand-in" part="hand-in">${controls}</div>`,
      receipt: this.#visit.showsReceipt ? this.#renderReceipt() : undefined,
    };
  }

  closeReceipt(): void {
    this.#change({ showsReceipt: false });
  }

  #renderReceipt(): TemplateResult {
    const { text } = this.host;
    const { name, code, problem, news = 'handInHow' } = this.#visit;
    const rename = (): void => void this.#askName({ code: undefined, showsReceipt: false });
    return html`
      <div class="ending" part="ending receipt">
        <div
          class="ending-page scrolls-inside"
          role="group"
          aria-labelledby="ending-headline"
          tabindex="0"
        >
          <div class="receipt">
            <h3 id="ending-headline" data-spoken>${text('handInCode')}</h3>
            <div class="receipt-slip">
              <p class="receipt-name">
                <b dir="auto" translate="no">${name}</b>
                <button type="button" @click=${rename}>${text('handInRename')}</button>
              </p>
              <code part="result-code" dir="ltr" translate="no">${code}</code>
            </div>
            <p data-spoken><b>${problem}</b> <span>${text(news)}</span></p>
          </div>
        </div>
      </div>
    `;
  }

  /** No form is used, as a sandboxed frame may not submit one. */
  #renderQuestion(): TemplateResult {
    const { text } = this.host;
    const { name, lacksName } = this.#visit;
    const onInput = ({ target }: Event): void =>
      this.#change({ name: (target as HTMLInputElement).value, lacksName: false });
    const onKey = (event: KeyboardEvent): void => {
      if (!isSubmitKey(event)) return;
      // The same key would go on to press the button that takes the focus.
      event.preventDefault();
      this.#handIn();
    };
    return html`
      <label>
        <span>${text(lacksName ? 'handInNoName' : 'handInName')}</span>
        <input
          dir="auto"
          maxlength=${MAX_NAME_LENGTH}
          autocomplete="off"
          autocapitalize="words"
          spellcheck="false"
          enterkeyhint="done"
          aria-invalid=${lacksName ? 'true' : nothing}
          .value=${name}
          @input=${onInput}
          @keydown=${onKey}
        />
      </label>
      ${button({
        label: text(this.isOwed ? 'handIn' : 'handInOnceMore'),
        onPress: () => this.#handIn(),
        primary: true,
      })}
    `;
  }

  /** The last is the main one. */
  #renderWays(sharing: Sharing): TemplateResult[] {
    const ways: [FeatureKey, () => unknown][] = [
      ['handInSave', () => this.#save()],
      ['handInCopy', () => this.#copy()],
    ];
    if (this.#visit.problem) ways.push(['handInOnceMore', () => this.#handIn()]);
    else if (sharing.hasSheet) ways.push(['shareResult', () => this.#share(sharing)]);
    return ways.map(([key, onPress], index) =>
      button({ label: this.host.text(key), onPress, primary: index === ways.length - 1 }),
    );
  }

  #change(change: Partial<Visit>): void {
    Object.assign(this.#visit, change);
    this.host.element.requestUpdate();
  }

  async #find(selector: string): Promise<HTMLElement | null> {
    await this.host.element.updateComplete;
    return this.host.element.renderRoot.querySelector(selector);
  }

  async #askName(change: Partial<Visit>): Promise<void> {
    this.#change(change);
    (await this.#find('.hand-in input'))?.focus();
  }

  #handIn(): void {
    const name = tidyName(this.#visit.name);
    if (!name) return void this.#askName({ lacksName: true });
    const code = this.#finish.code(name);
    this.#change({ name, code, showsReceipt: true, news: undefined, problem: undefined });
    if (this.host.options().sendTo) void this.#send(name, code);
  }

  async #send(name: string, code: string): Promise<void> {
    const { items, grade } = this.#finish;
    const note = this.#finish.takeNote();
    const sent = checksumOf(code);
    const missed = items
      .filter(({ outcome }) => (outcome === 'unseen' ? this.#countsUnseen : outcome !== 'right'))
      .map(({ prompt, answer }) => prompt || answer)
      .join('; ');
    const rounded = grade === null ? '' : `${Math.round(grade * GRADE_STEPS) / GRADE_STEPS}`;
    this.#change({ news: 'sending' });
    const problem =
      note.sent === sent ? undefined : await this.host.send({ name, grade: rounded, missed, code });
    if (!problem) this.#finish.amend(note, { sent, isHandedIn: true });
    if (code !== this.#visit.code) return;
    this.#change(
      problem ? { problem, news: undefined, showsReceipt: true } : { news: 'handInSent' },
    );
  }

  #passedOn(news: FeatureKey | undefined): void {
    if (!this.host.store().done) return;
    this.#finish.amend(this.#finish.takeNote(), { isHandedIn: true });
    this.#change({ showsReceipt: Boolean(this.#visit.code), news });
  }

  async #copy(): Promise<void> {
    this.#change({ showsReceipt: true });
    const source = await this.#find('.receipt code');
    if (source && (await this.host.copy(source))) this.#passedOn('handInCopied');
    else this.#change({ news: 'handInCopyByHand' });
  }

  async #share(sharing: Sharing): Promise<void> {
    if (await sharing.offer(this.#visit.code ?? '', () => this.#copy())) this.#passedOn(undefined);
  }

  #save(): void {
    const { name, code } = this.#visit;
    download(new File([`${code}\n`], `${name}.txt`, { type: 'text/plain' }));
    this.#passedOn('handInSaved');
  }
}
