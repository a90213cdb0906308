import { html, nothing } from 'lit';
import { button } from '../../design/button.js';
import { handOver } from '../editing/hand-over.js';
import type { Intake } from '../editing/intake.js';
import { isTooLong } from '../editing/link-pictures.js';
import { prepareLink } from '../editing/take-away.js';
import { readSending } from '../model/sending.js';
import type { TextKey } from '../texts/wording.js';
import { note } from './controls.js';
import { EditorView } from './editor-view.js';
import { Prepared } from './prepared.js';
import { sendsNowhereBox } from './sending-form.js';
import { stepLink } from './step-link.js';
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
  readonly #link = new Prepared(this, () => prepareLink(this.editor.review.setup, {}));

  protected override render(): unknown {
    const { editor } = this;
    const faulty = editor.faultySteps.map((step) => stepLink(editor, step));
    if (faulty.length) return note('alert', html`${this.text('fixFirst')} ${faulty}`);
    const toContent = stepLink(editor, 'content');
    const { output, error } = this.#link.value ?? {};
    if (error) {
      const cause = isTooLong(error) ? this.text('tooBigForPage') : editor.wording.explain(error);
      return note('alert', html`${cause} ${toContent}`);
    }
    const { pictureSide } = output ?? {};
    const { setup } = editor.review;
    const { asks, address } = readSending(editor.review);
    const losesDetails = asks || address !== '';
    const cantSend = html`${this.text('pageSendsNothing')}
    ${asks ? stepLink(editor, 'settings') : nothing}`;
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
}
