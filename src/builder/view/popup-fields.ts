import { html, nothing, type TemplateResult } from 'lit';
import { TRIGGERS } from '../../design/popup-triggers.js';
import { popupOptions } from '../../design/popup.js';
import { readOptions } from '../../engine/options.js';
import type { Editor } from '../editing/editor.js';
import { popupOf } from '../editing/take-away.js';
import { withAttribute } from '../model/draft.js';
import { checkbox, grouped, note, textField } from './controls.js';

/** What opens the pop-up. */
export function popupFields(editor: Editor): TemplateResult {
  const { text } = editor.wording;
  const popup = popupOf(editor.draft);
  const { values } = readOptions(popupOptions, { ...popup, quietDays: popup['quiet-days'] });
  const set = (name: string, value: string | undefined): void =>
    editor.deliver({ popup: withAttribute(popup, name, value) });
  const boxes = TRIGGERS.map((trigger) =>
    checkbox(
      text(`${trigger}Trigger`, { count: values.delay }),
      values.trigger.includes(trigger),
      (isOn) => {
        const chosen = TRIGGERS.filter((each) =>
          each === trigger ? isOn : values.trigger.includes(each),
        );
        set('trigger', chosen.join(' ') || 'none');
      },
    ),
  );
  const opens = {
    id: 'triggers',
    label: text('triggers'),
    help: text('triggersHelp', { count: values.quietDays }),
  };
  return html`
    ${grouped(opens, html`<div class="checks">${boxes}</div>`, 'stacked')}
    ${textField(
      { id: 'launcher', label: text('launcher'), help: text('launcherHelp') },
      { value: popup.launcher ?? '', onChange: (typed) => set('launcher', typed || undefined) },
    )}
    ${values.trigger || values.launcher ? nothing : note('alert', text('neverOpens'))}
  `;
}
