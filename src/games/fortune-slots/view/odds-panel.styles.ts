import { css } from 'lit';
import { short } from '../../../design/layouts.js';

/** Goes with `oddsPanel`, which lies over the reels. */
export const oddsPanelStyles = css`
  .odds {
    position: absolute;
    inset: 1.15em;
    display: grid;
    align-content: space-evenly;
    padding: 0 0.6em;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_surface);
    font-size: 0.875em;
    animation: appear var(--_duration) var(--_ease);
  }

  .lines {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 3.2em));
    justify-content: center;
    gap: 0.5em;
  }

  .lines .line {
    position: static;
    height: auto;
    border-radius: calc(var(--_radius) * 0.45);
    background: radial-gradient(var(--_muted) 2px, #0000 2.5px) 0 0 / 33.3% 33.3% var(--_tint);
  }

  .figures {
    display: flex;
    justify-content: space-evenly;
    gap: 0.5em;
  }

  .figures .readout {
    text-align: center;
    white-space: normal;
  }

  ${short(css`
    .odds {
      inset: 0;
      border-radius: inherit;
      font-size: 0.8125em;
    }

    .lines {
      grid-template-columns: repeat(8, minmax(0, 2.6em));
      gap: 0.25em;
    }
  `)}
`;
