import { css } from 'lit';

export const popupStyles = css`
  :host {
    display: contents;
  }

  :host([hidden]) {
    display: none;
  }

  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    border: var(--fl-border-width, 1px) solid var(--fl-line, transparent);
    font-family: var(--fl-font-family, inherit);
    font-size: var(--fl-font-size, medium);
    cursor: pointer;
    transition: transform var(--fl-duration, 200ms);
  }

  button:hover {
    transform: scale(1.04);
  }

  /* Two rings, of which one shows on any page. */
  button:focus-visible {
    outline: 3px solid #fff;
    box-shadow: 0 0 0 6px #1d1a24;
  }

  svg {
    flex: none;
    width: 1.4em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  [part='launcher'] {
    --_accent: var(--fl-accent, #1d1a24);

    position: fixed;
    inset: auto;
    inset-block-end: max(1em, env(safe-area-inset-bottom));
    inset-inline-start: 1em;
    z-index: 1000;
    max-width: calc(100vw - 2em);
    min-height: 3em;
    margin: 0;
    padding: 0.25em 1.2em;
    border-radius: calc(var(--fl-radius, 0.875em) * 2);
    background: var(--_accent);
    box-shadow: var(--fl-shadow, 0 0 0 1px #fff4, 0 0.3em 1em #0005);
    color: var(--fl-on-accent, var(--_readable, #fff));
    font-weight: 700;
  }

  @supports (color: oklch(from red l c calc(h + 1))) {
    [part='launcher'] {
      --_readable: lch(from var(--_accent) clamp(0, (50 - l) * 1000, 100) 0 0);
    }
  }

  /* It covers the window, with the button that closes it above the game, or beside it in a wide one. */
  dialog {
    --_game-height: min(37.5em, 100dvh - 4.25em);

    box-sizing: border-box;
    grid-template: 'close' auto 'game' auto / minmax(0, 46em);
    place-content: safe center;
    gap: 0.5em;
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0.5em;
    border: 0;
    background: #14121ab8;
    color: inherit;
    font-size: var(--fl-font-size, medium);
    overscroll-behavior: contain;
    animation: appear 250ms;
  }

  dialog[open] {
    display: grid;
  }

  dialog::backdrop {
    background: none;
  }

  @media (min-aspect-ratio: 5 / 4) {
    dialog {
      --_game-height: min(37.5em, 100dvh - 1em);

      grid-template: '. game close' auto / minmax(0, 1fr) minmax(0, 46em) 1fr;
    }

    dialog [part='close'] {
      justify-self: start;
    }
  }

  ::slotted(*) {
    grid-area: game;
    height: max(280px, var(--_game-height));
  }

  ::slotted(:not(:defined)) {
    visibility: hidden;
  }

  [part='close'] {
    grid-area: close;
    justify-self: end;
    width: 2.75em;
    height: 2.75em;
    padding: 0;
    border-radius: calc(var(--fl-radius, 0.875em) * 2);
    background: #fff;
    color: #1d1a24;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }

  @media print {
    [part='launcher'] {
      display: none;
    }
  }
`;
