import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { button } from '../../design/button.js';
import {
  encodeFields,
  hasArrived,
  post,
  withPatience,
  type Delivery,
} from '../../features/sending/post.js';
import type { Editor } from '../editing/editor.js';
import { withAttribute } from '../model/draft.js';
import { TEST_EMAIL, type Sending } from '../model/sending.js';
import { checkbox, note, textButton, textField } from './controls.js';

/** The author's word that a game may go out with a form whose details aren't sent. */
export const sendsNowhereBox = (editor: Editor): TemplateResult =>
  checkbox(
    editor.wording.text('sendsNowhere'),
    !!editor.draft.delivery.sendsNowhere,
    (sendsNowhere) => editor.deliver({ sendsNowhere }),
  );

/** Asks where sign-ups or results are to be posted, and sends a test there on request. */
export class SendingForm {
  #email = '';
  /** Keeps the fold open while its field is emptied. */
  #hasRenamed = false;
  #test: { readonly of: string; readonly delivery?: Delivery } | undefined;

  constructor(private readonly host: ReactiveControllerHost & { readonly editor: Editor }) {}

  render(sending: Sending): TemplateResult {
    const { editor } = this.host;
    const { text } = editor.wording;
    const { fields, asks, address, renames, isAddressBad, areRenamesBad } = sending;
    this.#hasRenamed ||= renames !== '';
    const names = Object.keys(fields).join(', ');
    const set = (name: string) => (typed: string) =>
      editor.change(
        { attributes: withAttribute(editor.draft.attributes, name, typed || undefined) },
        name,
      );
    const toSettings = textButton(text('goToStep', { step: text('settings') }), () =>
      editor.goTo('settings'),
    );
    return html`
      ${textField(
        {
          id: 'send-to',
          label: text('sendTo'),
          help: text('sendToHelp'),
          problem: isAddressBad ? text('badSendTo') : undefined,
        },
        { value: address, placeholder: 'https://…', inputMode: 'url', onChange: set('send-to') },
      )}
      ${asks && !address ? sendsNowhereBox(editor) : nothing}
      ${address && names ? this.#renderTest(sending) : nothing}
      <details class="fold" ?open=${this.#hasRenamed}>
        <summary>${text('otherNames')}</summary>
        ${textField(
          {
            id: 'send-as',
            label: text('sendAs'),
            help: text('sendAsHelp', { names }),
            problem: areRenamesBad ? text('badSendAs') : undefined,
          },
          { value: renames, placeholder: 'email:EMAIL, name:FNAME', onChange: set('send-as') },
        )}
      </details>
      ${names ? nothing : note('alert', html`${text('nothingToSend')} ${toSettings}`)}
      ${asks && !fields.consent ? note('info', html`${text('noConsent')} ${toSettings}`) : nothing}
    `;
  }

  #renderTest({ fields, address, renames, isAddressBad, areRenamesBad }: Sending): TemplateResult {
    const { text } = this.host.editor.wording;
    const of = `${address} ${renames}`;
    const test = this.#test?.of === of ? this.#test : undefined;
    const delivery = test?.delivery;
    const send = async (): Promise<void> => {
      const email = fields.email && (this.#email.trim() || TEST_EMAIL);
      const begun = (this.#test = { of });
      this.host.requestUpdate();
      const done = await withPatience(post(address, encodeFields({ ...fields, email }, renames)));
      if (this.#test === begun) this.#test = { of, delivery: done };
      this.host.requestUpdate();
    };
    const emailField = textField(
      { id: 'test-email', label: text('testEmail') },
      { value: this.#email, placeholder: TEST_EMAIL, onChange: (typed) => (this.#email = typed) },
    );
    const unavailable = isAddressBad || areRenamesBad || (test && !delivery);
    return html`
      <div class="test-send">
        ${fields.email ? emailField : nothing}
        ${button({ label: text(test && !delivery ? 'testing' : 'sendTest'), onPress: send, unavailable })}
      </div>
      <div class="test-result" role="status">
        ${delivery ? note(hasArrived(delivery) ? 'info' : 'alert', text(`${delivery.outcome}Test`, { ...delivery })) : nothing}
      </div>
    `;
  }
}
