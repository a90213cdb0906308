import { html, nothing } from 'lit';
import type { Problem } from '../../../engine/options.js';
import type { Wording } from './text.js';

/** Says why the parrots are on the table in place of the author's deck, if that was refused. */
export function renderRefusal(problems: readonly Problem[], text: Wording): unknown {
  const refusal = problems.find(({ code, isNotice }) => code === 'content' && !isNotice);
  if (!refusal) return nothing;
  const cause = refusal.message.slice(refusal.message.indexOf(': ') + 2);
  return html`
    <p class="refusal" part="refusal">
      <b>${text('refused')}</b>
      <span lang="en" dir="ltr">${cause}</span>
    </p>
  `;
}
