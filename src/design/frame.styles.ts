import { css } from 'lit';
import { frameLayoutStyles } from './frame-layout.styles.js';
import { tokenStyles } from './tokens.styles.js';

/**
 * The family look. Public `--fl-*` tokens are only ever read, never set, so that they can be
 * inherited from any ancestor; `--_*` holds what they resolve to. A game sets `--_game-*` from its
 * own tokens, which win over the system's, and `--_own-*` to its character, which yields to them.
 */
export const frameStyles = css`
  :host {
    display: block;
    max-width: 100%;
  }

  /* A container has no width of its own. This asks for a comfortable one, and yields to any less. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 40em);
    font-size: var(--fl-font-size, medium);
  }

  :host(:fullscreen) .base {
    border-radius: 0;
    box-shadow: none;
  }

  :host([hidden]) {
    display: none;
  }

  :host(:disabled) .base {
    opacity: 0.5;
    filter: saturate(0.5);
  }

  /* Of all that can be inherited, the page lends its typeface and these, and nothing else. */
  :where(.base) {
    --_own-surface: light-dark(#f4f4f4, #1c1c1c);
    --_own-text: light-dark(#191919, #f4f4f4);

    all: initial;
    color-scheme: inherit;
    pointer-events: inherit;
    visibility: inherit;
  }

  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }

  ${tokenStyles}

  .base {
    /* These two are unset without a brand, and so is whatever is mixed from them. */
    --_brand-surface: var(--_game-surface, var(--fl-surface));
    --_brand-accent: var(--_game-accent, var(--fl-accent));
    --_surface: var(--_brand-surface, var(--_own-surface));
    --_text: var(--_game-text, var(--fl-text, var(--_on-surface, var(--_own-text))));
    --_accent: var(--_brand-accent, var(--_own-accent, var(--_text)));
    /* Unlike a line, which a theme may make solid, this is always faint. */
    --_track: color-mix(in srgb, var(--_text) 16%, transparent);
    --_tint: color-mix(in srgb, var(--_text) 7%, transparent);
    /* Set only with --fl-height, under which a game keeps its usual layout and so needs its room. */
    --_most-height: max(var(--fl-height), 37.5em, var(--_viewport));
    --_ease: cubic-bezier(0.2, 0.8, 0.3, 1);

    position: relative;
    isolation: isolate;
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    gap: calc(var(--_space) * 0.667);
    min-height: var(--fl-height, var(--_usual-height, 37.5em));
    max-height: var(--_most-height, var(--_viewport));
    padding: calc(var(--_space) * 1.2) clamp(var(--_space), 3%, var(--_space) * 2);
    border-radius: calc(var(--_radius) * 1.5);
    outline: none;
    background: var(--_surface);
    box-shadow: inset 0 0 0 var(--fl-border-width, 1px) var(--_line);
    color: var(--_text);
    -webkit-tap-highlight-color: transparent;
    font-family: var(--fl-font-family, inherit);
    font-size: var(--fl-font-size, medium);
    line-height: 1.3;
    overflow-wrap: break-word;
    text-align: center;
    /* Without its background, a game would print as pale text on white. */
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }

  .base.empty {
    place-content: center;
    align-items: center;
  }

  @supports (color: oklch(from red l c calc(h + 1))) {
    .base {
      --_readable: lch(from var(--_accent) clamp(0, (50 - l) * 1000, 100) 0 0);
      --_on-right: lch(from var(--fl-right) clamp(0, (50 - l) * 1000, 100) 0 0);
      --_on-wrong: lch(from var(--fl-wrong) clamp(0, (50 - l) * 1000, 100) 0 0);
      /* The trace of the game's own surface decides where a brand's is transparent. */
      --_seen-surface: color-mix(in srgb, var(--_brand-surface) 99%, var(--_own-surface));
      --_on-surface: lch(from var(--_seen-surface) clamp(0, (50 - l) * 1000, 100) 0 0 / 1);
    }
  }

  /* Dark Reader darkens the accent, but can't work out the text on it. Only it reads this. */
  .base > * {
    --darkreader-text--_on-accent: var(--darkreader-neutral-text);
  }

  h2,
  p {
    margin: 0;
  }

  h2,
  h3 {
    font-family: var(--fl-heading-font-family, inherit);
  }

  .header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--_space);
    min-height: 2.75em;
  }

  h2 {
    min-width: 0;
    font-size: clamp(1.05em, 4.6cqi, 1.5em);
    font-weight: 800;
    line-height: 1.1;
    letter-spacing: -0.015em;
    text-align: start;
  }

  .header h2 {
    margin-inline-end: auto;
  }

  [name='logo']::slotted(*) {
    flex: none;
    /* Important, because most pages give their pictures a max-width of 100%. */
    max-width: min(9em, 24cqi) !important;
    max-height: 2.5em;
  }

  [name='logo']::slotted(:is(img, svg)) {
    width: auto;
    height: 2em;
    object-fit: contain;
  }

  .readouts {
    display: flex;
    align-items: center;
    gap: clamp(0.7em, 3cqi, 1.5em);
  }

  .readout {
    display: grid;
    text-align: end;
    white-space: nowrap;
  }

  .readout-caption {
    color: var(--_muted);
    font-size: 0.75em;
    font-weight: 600;
  }

  .readout b {
    font-size: 1.3em;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
  }

  /*
   * A caption must go when the page hides its figure's part. So the figure alone gives the readout
   * its size, with room for the caption, which shows only while there is such room.
   */
  .header .readout {
    position: relative;
  }

  .header .readout b {
    margin-top: 0.75em;
  }

  .header .readout b::before {
    content: attr(data-label);
    display: block;
    height: 0;
    font-size: calc(0.75em / 1.3);
    font-weight: 600;
    visibility: hidden;
  }

  .header .readout-caption {
    position: absolute;
    inset: 0;
    container-type: size;
    pointer-events: none;
  }

  @container (height < 1px) {
    .readout-caption > * {
      display: none;
    }
  }

  .stage {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  .status {
    display: grid;
    place-content: center;
    min-height: 2.6em;
    font-weight: 600;
    text-wrap: balance;
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: calc(var(--_space) * 0.667);
    min-height: 3em;
  }

  .confirmation {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    font-weight: 700;
  }

  .summary {
    display: flex;
    align-items: center;
    gap: var(--_space);
    max-width: 100%;
  }

  #summary {
    min-width: 0;
    font-size: 0.8em;
    font-weight: 600;
    line-height: 1.25;
    text-align: start;
    white-space: pre-line;
  }

  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }

  [aria-disabled='true'] {
    cursor: default;
  }

  :focus-visible {
    outline: 3px solid var(--_focus);
    outline-offset: 2px;
  }

  .button {
    min-width: 3em;
    min-height: 3em;
    padding: 0.25em clamp(0.8em, 4cqi, 1.5em);
    border: var(--fl-border-width, 1px) solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_tint);
    box-shadow: var(--fl-shadow);
    font-weight: 700;
    line-height: 1.1;
    transition:
      transform var(--_duration) var(--_ease),
      opacity var(--_duration);
  }

  .primary {
    border-color: var(--fl-line, transparent);
    background: var(--_accent);
    box-shadow: var(--fl-shadow, 0 0.2em 0.6em -0.2em #0006);
    color: var(--_on-accent);
  }

  .button[aria-disabled] {
    opacity: 0.45;
  }

  @media (hover: hover) {
    .button:not([aria-disabled]):hover {
      transform: translateY(-2px);
    }
  }

  .button:not([aria-disabled]):active {
    transform: scale(0.96);
  }

  .icon-button {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75em;
    height: 2.75em;
    margin-inline: -0.4em;
    border-radius: var(--_radius);
  }

  .icon-button + .icon-button {
    margin-inline-start: -0.8em;
  }

  .icon-button svg {
    width: 1.4em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  @media (hover: hover) {
    .icon-button:hover {
      background: var(--_tint);
    }
  }

  /* For what must keep its colours when the browser darkens the page or forces its own. */
  .true-colors {
    color-scheme: only light;
    forced-color-adjust: none;
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  ${frameLayoutStyles}

  @media (forced-colors: active) {
    .base {
      border: 1px solid;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
