import { css } from 'lit';

/** The fair, the form and the top-up. The cabinet and the reels have styles of their own. */
export const styles = css`
  .base {
    --_game-surface: var(--fl-slots-surface);
    --_game-text: var(--fl-slots-text);
    --_game-accent: var(--fl-slots-accent);
    --_own-surface: light-dark(#101848, #0b1136);
    --_own-text: #fff8ea;
    --_own-accent: #ffc83d;
    --_paint: var(--fl-slots-cabinet, var(--fl-slots-accent, var(--fl-accent, #d61f4c)));
    --_lights: var(--fl-slots-lights, #ffc83d);
    --_glass: color-mix(in srgb, var(--_paint) 20%, #07030f);

    background-image: radial-gradient(
      40em 24em at 50% 70%,
      color-mix(in srgb, var(--_paint) 30%, transparent),
      transparent
    );
  }

  /* The scenery and the fireworks cover the whole frame. */
  .stage {
    position: static;
  }

  .fairground,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: calc(var(--_radius) * 1.5);
    pointer-events: none;
  }

  canvas {
    z-index: 1;
    color: var(--_lights);
  }

  .fairground {
    z-index: -1;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
  }

  .steel {
    stroke: color-mix(in srgb, var(--_text) 26%, var(--_surface));
  }

  .glow {
    fill: var(--_lights);
    stroke: none;
    opacity: 0.8;
  }

  .canvas {
    fill: color-mix(in srgb, var(--_text) 36%, var(--_surface));
    stroke: none;
  }

  .stripe {
    fill: color-mix(in srgb, var(--_paint) 70%, var(--_surface));
    stroke: none;
  }

  .ground {
    fill: var(--_surface);
    stroke: var(--_line);
  }

  .lights {
    stroke: var(--_lights);
    stroke-dasharray: 0 36;
  }

  .controls {
    flex-wrap: nowrap;
  }

  /* The form has its own button, and needs the room. */
  .base:has(form) .controls {
    display: none;
  }

  [part~='spin'] {
    flex: 0 0 auto;
    min-width: clamp(6em, 100cqi - 13.5em, 11em);
    /* Fading at each end of a spin would keep the main thread drawing frames. */
    transition-property: transform;
  }

  form {
    display: grid;
    padding: 0.7em 0.9em 0.9em;
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 0 0 2px var(--_lights);
    text-align: start;
  }

  label,
  .fault,
  ::slotted(*) {
    font-size: 0.8125em;
  }

  label {
    display: block;
    margin-bottom: 0.15em;
    font-weight: 700;
  }

  input {
    width: 100%;
    height: 2.75em;
    padding: 0 0.7em;
    border: 1px solid var(--_muted);
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_tint);
    color: inherit;
    font: inherit;
  }

  ::placeholder {
    color: inherit;
    opacity: 0.6;
  }

  .fault,
  [aria-invalid='true'] {
    /* A red that is as far from the surface as the text is. */
    --_fault: color-mix(in srgb, var(--_text) 45%, #f33);

    border: 2px solid var(--_fault);
  }

  .fault {
    min-height: 1.85em;
    padding-top: 0.15em;
    border: 0;
    color: var(--_fault);
    font-weight: 600;
  }

  ::slotted(*) {
    margin-bottom: 0.6em;
  }

  dialog {
    width: min(24em, 100vw - 1em);
    max-width: none;
    padding: 1.25em;
    border: 2px solid var(--_lights);
    border-radius: calc(var(--_radius) * 1.5);
    background: var(--_surface);
    box-shadow: 0 1em 4em #000a;
    color: inherit;
  }

  dialog[open] {
    display: grid;
    gap: var(--_space);
    animation: appear var(--_duration) var(--_ease);
  }

  ::backdrop {
    background: #05081fb3;
  }

  dialog h2 {
    font-size: 1.4em;
    text-align: center;
  }

  #simulation,
  .pix p {
    color: var(--_muted);
    font-size: 0.875em;
  }

  .pix {
    display: grid;
    gap: 0.75em;
    padding: var(--_space);
    border: 2px dashed var(--_line);
    border-radius: var(--_radius);
  }

  code {
    font:
      700 0.9em ui-monospace,
      monospace;
  }

  .amounts {
    display: grid;
    grid: auto / auto-flow minmax(0, 1fr);
    gap: 0.5em;
  }

  .amounts .button {
    min-height: 4.5em;
    padding: 0;
    font-size: 0.8125em;
    /* Puts the amount and the word on lines of their own. */
    word-spacing: 9em;
  }

  .amounts .button::first-line {
    font-size: 1.5em;
  }

  @keyframes appear {
    from {
      opacity: 0;
      transform: scale(0.94);
    }
  }

  @media (forced-colors: active) {
    .fairground,
    .bulbs,
    canvas {
      display: none;
    }

    .body,
    .sign,
    .drum,
    .info {
      border: 1px solid;
    }

    .window {
      forced-color-adjust: none;
    }
  }
`;
