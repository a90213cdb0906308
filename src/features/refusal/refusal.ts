import { css, html, nothing, type TemplateResult } from 'lit';
import { short } from '../../design/layouts.js';
import { RefusalError, wordRefusal } from '../../engine/refusal-error.js';
import { texts as en } from '../../locales/en/shared.refusals.js';
import { texts as ptBR } from '../../locales/pt-BR/shared.refusals.js';
import type { FeatureKey } from '../../locales/shared.js';
import type { FeatureHost } from '../feature.js';

export const texts = { en, 'pt-BR': ptBR };

/** Draws why a game's content was refused, for its player and then for its author. */
export type RefusalView = (error: Error | undefined) => TemplateResult;

export const create =
  ({ text }: FeatureHost): RefusalView =>
  (error) => {
    const isCoded = error instanceof RefusalError;
    const reason = isCoded
      ? wordRefusal(error, (key, params) => text(key as FeatureKey, params))
      : error?.message;
    return html`
      <svg viewBox="0 0 48 48" aria-hidden="true">
        <path d="M7 12h34M7 24h13M7 36h9" />
        <path class="pencil" d="m24 41 2-8 12-12a4 4 0 0 1 6 6L32 39z" />
      </svg>
      <h3>${text('refused')}</h3>
      <p>${text('refusedHint')}</p>
      <p class="refused-reason" lang=${isCoded ? nothing : 'en'} dir=${isCoded ? nothing : 'ltr'}>
        ${reason}
      </p>
    `;
  };

export const styles = css`
  .refused {
    display: grid;
    place-self: center;
    justify-items: center;
    gap: 0.6em;
    max-width: 26em;
    padding-block: var(--_space);
    text-wrap: balance;
  }

  .refused svg {
    width: 4.5em;
    padding: 0.9em;
    border-radius: 50%;
    background: var(--_tint);
    fill: none;
    stroke: currentColor;
    stroke-width: 3.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .refused .pencil {
    fill: var(--_accent);
  }

  .refused h3 {
    margin: 0;
    font-size: 1.25em;
    line-height: 1.15;
  }

  .refused-reason {
    margin-top: 0.4em;
    padding: 0.7em 1em;
    border: var(--fl-border-width, 1px) solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_tint);
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .refused-reason::first-letter {
    text-transform: uppercase;
  }

  ${short(css`
    .refused svg {
      display: none;
    }
  `)}
`;
