import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../../design/button.js';
import type { Editor } from '../../editing/editor.js';
import type { Intake, Reading } from '../../editing/intake.js';
import { contentKindOf } from '../../model/draft.js';
import { textButton } from '../controls.js';
import { icon } from '../icons.js';
import type { Context } from './context.js';
import { corrections, sheet, spelling } from './corrections.js';
import { doubts } from './doubts.js';
import { sample } from './sample.js';

/** What was read, with the means to correct it. */
export function readingPanel(
  { wording, draft }: Editor,
  intake: Intake,
  reading: Reading,
): TemplateResult {
  const { text } = wording;
  const { input, deck, before } = reading;
  const kind = contentKindOf(draft.game) ?? 'pairs';
  const context: Context = {
    ...reading,
    wording,
    kind,
    correct: (change) => void intake.correct(change),
  };
  const count = reading.rows.length;
  const source = typeof input === 'string' ? text('pasted') : `“${input.name}”`;
  const found = kind === 'pairs' && deck.kind !== 'pairs' ? 'singles' : kind;
  return html`
    <section class="reading" aria-labelledby="reading-title">
      <h3 id="reading-title" tabindex="-1">
        ${icon(before ? 'check' : count ? 'paste' : 'alert')}
        ${count ? text(`${found}Read`, { count, source }) : text('nothingRead', { source })}
      </h3>
      ${doubts(context)} ${spelling(context)} ${sheet(context)}
      <div class="sample" role="group" tabindex="0" aria-label=${text('firstRows')}>
        ${sample(context)}
      </div>
      <div class="actions">
        ${before ? button({ label: text('looksRight'), onPress: () => intake.accept() }) : nothing}
        ${textButton(text('discard'), () => intake.discard())}
      </div>
      ${corrections(context)}
    </section>
  `;
}
