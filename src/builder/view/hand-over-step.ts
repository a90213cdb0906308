import { html, nothing } from 'lit';
import { button } from '../../design/button.js';
import type { Step } from '../editing/editor.js';
import { handOver } from '../editing/hand-over.js';
import type { Intake } from '../editing/intake.js';
import { isTooLong, type FittedLink } from '../editing/link-pictures.js';
import { prepareLink, type Made } from '../editing/take-away.js';
import type { Draft } from '../model/draft.js';
import { readSending } from '../model/sending.js';
import type { TextKey } from '../texts/wording.js';
import { note, textButton } from './controls.js';
import { EditorView } from './editor-view.js';
import { sendsNowhereBox } from './sending-form.js';
import { surpriseNotes } from './surprise-notes.js';

/** What is said in place of the words about the ways out. */
export const HAND_OVER_TEXTS: Partial<Record<TextKey, TextKey>> = {
  takeAway: 'handOver',
  takeAwayTitle: 'handOverTitle',
  takeAwayLead: 'handOverLead',
};

/** The last step inside a page's editor. It says what the page can't keep, and gives it the game. */
export class HandOverStep extends EditorView {
  declare intake: Intake;
  /** The draft that the link was made from. */
  #source: Draft | undefined;
  #link: Made<FittedLink> | undefined;

  protected override willUpdate(): void {
    if (this.editor.draft !== this.#source) void this.#prepare(this.editor.draft);
  }

  async #prepare(draft: Draft): Promise<void> {
    this.#source = draft;
    this.#link = undefined;
    const link = await prepareLink(this.editor.review.setup, {});
    if (draft !== this.#source) return;
    this.#link = link;
    this.requestUpdate();
  }

  protected override render(): unknown {
    const { editor } = this;
    const faulty = editor.faultySteps.map((step) => this.#linkTo(step));
    if (faulty.length) return note('alert', html`${this.text('fixFirst')} ${faulty}`);
    const toContent = this.#linkTo('content');
    const { output, error } = this.#link ?? {};
    if (error) {
      const cause = isTooLong(error) ? this.text('tooBigForPage') : editor.wording.explain(error);
      return note('alert', html`${cause} ${toContent}`);
    }
    const { pictureSide } = output ?? {};
    const { setup } = editor.review;
    const { asks, address } = readSending(editor.review);
    const losesDetails = asks || address !== '';
    const cantSend = html`${this.text('pageSendsNothing')}
    ${asks ? this.#linkTo('settings') : nothing}`;
    return html`
      ${this.intake.isAsking ? note('alert', html`${this.text('listWaiting')} ${toContent}`) : nothing}
      ${surpriseNotes(editor, () => toContent)}
      ${pictureSide ? note('info', this.text('picturesFittedToPage', { pictureSide })) : nothing}
      ${setup.items.some(({ prompt }) => prompt.code) ? note('info', this.text('codesArePublic')) : nothing}
      ${losesDetails ? [note('alert', cantSend), sendsNowhereBox(editor)] : nothing}
      <div class="actions">
        ${button({
          label: this.text('useGame'),
          onPress: () => output && handOver(editor, output.link),
          unavailable: !output || (losesDetails && !editor.draft.delivery.sendsNowhere),
          primary: true,
          autofocus: false,
        })}
      </div>
    `;
  }

  #linkTo(step: Step): unknown {
    return textButton(this.text('goToStep', { step: this.text(step) }), () =>
      this.editor.goTo(step),
    );
  }
}
