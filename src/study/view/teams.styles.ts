import { css } from 'lit';
import { short } from '../../design/layouts.js';

export const teamStyles = css`
  .players {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--_space) * 0.6);
    margin: 0 0 0.3em;
    padding: 0;
    list-style: none;
  }

  /* The players share a row equally, but none is narrower than the longest word of its name. */
  .player {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    align-items: center;
    align-content: center;
    justify-content: center;
    gap: 0 0.6em;
    max-width: min(15em, 100%);
    padding: 0.3em 0.5em;
    border: var(--fl-border-width, 2px) solid var(--_line);
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_text) 4%, var(--_surface));
    line-height: 1.1;
  }

  .name {
    max-width: 100%;
    font-size: clamp(0.9em, 4cqi, 1.35em);
    font-weight: 700;
    line-height: 1.15;
  }

  .player b {
    font-size: clamp(1.3em, 6cqi, 2em);
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }

  .player small {
    font-size: max(12px, 0.8em);
    font-weight: 600;
  }

  /* Side by side, three or four names would be cut short. */
  @container (width < 30em) {
    [data-count='3'] .name,
    [data-count='4'] .name {
      flex-basis: 100%;
      font-size: max(12px, 0.8em);
    }
  }

  .current,
  .winner {
    border-color: var(--_accent);
    background: var(--_accent);
    color: var(--_on-accent);
  }

  /* A point towards the board, and a star, tell the marks apart by more than colour. */
  .current::after {
    content: '';
    position: absolute;
    top: calc(100% + 1px);
    left: calc(50% - 0.7em);
    width: 1.4em;
    height: 0.55em;
    background: inherit;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }

  .winner .star {
    top: -0.6em;
    inset-inline-end: -0.4em;
    width: 1.3em;
  }

  .call {
    font-size: clamp(1em, 5cqi, 1.4em);
    font-weight: 800;
    line-height: 1.1;
  }

  ${short(css`
    .player {
      padding-block: 0.1em;
    }

    .player b {
      font-size: 1.3em;
    }
  `)}

  @media (forced-colors: active) {
    .current,
    .winner {
      outline: 3px solid Highlight;
    }
  }
`;
