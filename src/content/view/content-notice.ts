import { css, html, nothing } from 'lit';
import { cramped } from '../../design/layouts.js';
import type { Problem } from '../../engine/options.js';

/** Says why a game shows its own content in place of the author's, if that was refused. */
export function contentNotice(problems: readonly Problem[], heading: string): unknown {
  const refusal = problems.find(({ code, isNotice }) => code === 'content' && !isNotice);
  if (!refusal) return nothing;
  const cause = refusal.error?.message;
  return html`
    <p class="content-notice" part="refusal">
      <b>${heading}</b>
      <span lang="en" dir="ltr">${cause}</span>
    </p>
  `;
}

export const contentNoticeStyles = css`
  .content-notice {
    display: grid;
    padding: 0.4em 0.7em;
    border: 2px solid;
    border-radius: var(--_radius);
    background: var(--_surface);
    font-size: 0.875em;
  }

  .content-notice ::first-letter {
    text-transform: uppercase;
  }

  ${cramped(css`
    .content-notice span {
      display: none;
    }
  `)}
`;
