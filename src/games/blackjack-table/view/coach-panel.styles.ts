import { css } from 'lit';
import { short, sideways } from '../../../design/layouts.js';

const inPlaceOfTheFelt = css`
  .coach-panel {
    grid-area: 1 / 1;
    width: auto;
    margin: 0;
  }

  .coach-panel ~ .table {
    grid-area: 1 / 1;
    visibility: hidden;
  }

  .present-hand {
    display: flex;
  }
`;

export const coachPanelStyles = css`
  .coach-panel {
    display: flex;
    flex-direction: column;
    grid-area: 1 / 2;
    width: 46cqi;
    margin-inline-start: var(--_space);
    overflow: hidden;
    /* However long its pages are, it takes the felt's height. */
    contain: size;
    border: var(--fl-border-width, 1px) solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_deep);
  }

  /* Beside the panel, the felt is laid out as in a game of its own width. */
  .coach-panel ~ .table {
    grid-area: 1 / 1;
    container-type: inline-size;
  }

  .tabs {
    display: flex;
    border-bottom: 1px solid var(--_line);
    background: var(--_tint);
  }

  .tab {
    min-width: 44px;
    padding-inline: 1em;
    border-bottom: 0.2em solid transparent;
    font-weight: 700;
  }

  .tab[aria-pressed='true'] {
    border-color: var(--_accent);
  }

  .tabs .icon-button {
    margin-inline: auto 0;
  }

  .coach-panel :focus-visible {
    outline-offset: -3px;
  }

  .tab:focus-visible {
    border-radius: var(--_radius) var(--_radius) 0 0;
  }

  .page {
    flex: 1;
    padding-inline: clamp(0.25em, 2cqi, 0.75em);
  }

  .page > .footnote {
    margin-top: 3em;
  }

  .present-hand {
    display: none;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.75em;
    height: 3.25em;
    border-top: 1px solid var(--_line);
    background: var(--_tint);
  }

  @container (width < 42em) {
    ${inPlaceOfTheFelt}
  }

  ${short(css`
    .present-hand {
      height: 3em;
    }
  `)}

  ${sideways(inPlaceOfTheFelt)}

  @media (forced-colors: active) {
    .tab[aria-pressed='false'] {
      border: 0;
    }
  }
`;
