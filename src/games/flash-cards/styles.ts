import { css } from 'lit';
import { cramped, short, sideways } from '../../design/layouts.js';

export const styles = css`
  .base {
    --_game-surface: var(--fl-cards-surface);
    --_game-text: var(--fl-cards-text);
    --_game-accent: var(--fl-cards-accent);
    --_own-surface: light-dark(#efe5d3, #231d18);
    --_own-text: light-dark(#33281c, #f5ecdd);
    --_own-accent: light-dark(#24507f, #a5c8f0);
    --_own-paper: light-dark(#fffdf8, #f0eadd);
    --_brand-card: color-mix(in srgb, var(--_brand-accent) 5%, #fff);
    --_paper: var(--fl-cards-paper, var(--_brand-card, var(--_own-paper)));
    --_ink: var(--fl-cards-ink, #22252b);
    --_wrong: var(--fl-wrong, #a8480c);
    --_ending-ground: var(--_surface);
    --_ending-edge: inset 0 0 0 var(--fl-border-width, 2px) var(--_accent);
  }

  .desk {
    --_corner: calc(var(--_radius) * 0.7);
    --_heap: 4.6em;

    display: grid;
    grid-template:
      'stack stack stack' 1fr
      'again pencil good' auto
      / var(--_heap) minmax(0, 1fr) var(--_heap);
    gap: 1.7em 1em;
    justify-self: center;
    width: min(100%, 30em);
    padding: 0.4em 0.7em 0;
  }

  /* A card that is swiped mustn't make the page or the stage scroll. */
  .stage {
    overflow-x: clip;
  }

  .stack,
  .heap {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    border-radius: var(--_corner);
  }

  /* The mark of where cards lie, which shows when there are none. */
  .stack::before,
  .heap::before {
    content: '';
    position: absolute;
    inset: 3px;
    border: 2px dashed color-mix(in srgb, var(--_text) 30%, transparent);
    border-radius: inherit;
  }

  .stack {
    --_step: 0.16em;
    --_tilt: 0.5deg;

    z-index: 1;
    grid-area: stack;
  }

  .sheet,
  .paper {
    border: var(--fl-border-width, 1px) solid color-mix(in srgb, var(--_ink) 20%, var(--_paper));
    border-radius: inherit;
    background: var(--_paper);
    box-shadow: 0 0.1em 0.3em #0000001f;
    color: var(--_ink);
  }

  .sheet {
    position: absolute;
    inset: 0;
    translate: 0 calc(var(--_depth) * var(--_step));
    rotate: var(--_tilt);
  }

  .sheet:nth-of-type(even) {
    rotate: calc(-1.3 * var(--_tilt));
  }

  .sheet:first-of-type {
    box-shadow: var(--fl-shadow, 0 0.4em 0.9em -0.2em #0004);
  }

  .card,
  .flying {
    --_perspective: 70em;
    --_turn: 500ms;

    position: relative;
    grid-area: 1 / 1;
    border-radius: inherit;
    cursor: pointer;
    touch-action: pan-y pinch-zoom;
    -webkit-user-select: none;
    user-select: none;
    transition: translate var(--_duration) var(--_ease);
  }

  /* Layers that stay, so that a card sets off with nothing laid out or painted again. */
  .card,
  .flying,
  .flip > * {
    will-change: transform, opacity;
  }

  .stack .flip {
    grid-template-rows: 1fr;
  }

  .card[data-dragged] {
    translate: var(--_x) 0;
    transition: none;
    cursor: grabbing;
  }

  .card:is([data-towards='again'], [data-towards='good']) {
    outline: 4px solid var(--_pile);
  }

  .again,
  [data-towards='again'] {
    --_pile: var(--_wrong);
    --_brand-pile: var(--fl-wrong);
    --_on-pile: var(--_on-wrong);
  }

  .good,
  [data-towards='good'] {
    --_pile: var(--_right);
    --_brand-pile: var(--fl-right);
    --_on-pile: var(--_on-right);
  }

  .paper {
    --_head: 2.75em;
    --_least: 1.0625em;
    --_scale: 0.125em;
    --_most: 2.5em;
    --_picture: 10em;

    display: grid;
    grid-template: 1fr / minmax(0, 1fr);
    place-items: center;
    padding: 0.8em 1.1em;
    box-shadow: var(--fl-shadow, 0 0.1em 0.3em #0000001f);
  }

  .paper .face {
    --_room: 105cqi;

    container-type: inline-size;
  }

  .paper .brief {
    --_most: 6em;
  }

  .paper img {
    width: auto;
    max-width: 100%;
    margin: auto;
    border-radius: calc(var(--_corner) * 0.5);
  }

  .paper [data-wordy] > * {
    font-weight: 600;
  }

  /* The back of an index card, with the question over its red rule. */
  .ruled {
    --_picture: 8em;

    grid-template-rows: auto 1fr auto;
    padding: 0;
  }

  .ruled > .face {
    padding: 0.5em 1.1em;
  }

  .cue {
    --_picture: 2em;

    display: grid;
    align-items: center;
    width: 100%;
    min-height: var(--_head);
    padding: 0.3em 2.5em;
    border-bottom: 2px solid var(--_brand-accent, #e07a6a);
  }

  .cue .caption > * {
    font-size: 0.9375em;
    font-weight: 600;
  }

  .cue .caption > .brief {
    font-size: 1.4em;
  }

  .note {
    margin: 0 1.1em;
    padding: 0.6em 0 0.8em;
    border-top: 1px solid color-mix(in srgb, var(--_ink) 16%, transparent);
    font-size: 0.9375em;
    text-wrap: balance;
  }

  .stack .listen {
    --_focus: var(--_ink);

    position: absolute;
    top: 0;
    inset-inline-end: 0;
    color: var(--_ink);
  }

  /* Where a side is only a sound, its button lies over the picture of it. */
  .stack[data-sound] .listen {
    inset: 0;
    width: 6em;
    height: 6em;
    margin: auto;
    border: 2px solid;
    border-radius: 50%;
    background: var(--_paper);
  }

  [data-sound] .listen .speaker {
    width: 3em;
  }

  .flying {
    z-index: 1;
  }

  .pile {
    --_step: 0.07em;
    --_tilt: 3deg;

    display: grid;
    align-self: center;
    gap: 0.55em;
  }

  .pile > :last-child {
    margin-inline: -0.6em;
    color: var(--_muted);
    font-size: max(12px, 0.8125em);
    font-weight: 700;
  }

  .again {
    grid-area: again;
  }

  .good {
    grid-area: good;
  }

  .heap {
    --_corner: calc(var(--_radius) * 0.4);

    aspect-ratio: 1.5;
  }

  .heap b {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.15em;
    border-radius: inherit;
    color: var(--_muted);
    font-size: 1.15em;
    font-variant-numeric: tabular-nums;
  }

  .pile:not([data-empty]) b {
    border: var(--fl-border-width, 1px) solid color-mix(in srgb, var(--_ink) 20%, var(--_paper));
    /* An author's colour may be too pale to write with, so it is the ground. */
    background: var(--_brand-pile, var(--_paper));
    color: var(--_on-pile, var(--_pile));
  }

  .sign {
    flex: none;
    width: 1.1em;
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .pencil {
    display: var(--fl-scenery, block);
    grid-area: pencil;
    place-self: center;
    width: min(85%, 10em);
    margin-bottom: 1.2em;
    filter: drop-shadow(0 2px 1px #0004);
    rotate: -9deg;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: inherit;
    width: 100%;
  }

  .actions .button {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    max-width: 14em;
    padding-inline: 0.5em;
  }

  [part~='forget'] {
    justify-self: center;
  }

  ${short(css`
    .desk {
      --_heap: 3.6em;

      row-gap: 1.2em;
    }

    .paper {
      --_head: 2em;
      --_least: 0.9375em;
      --_scale: 0.085em;
      --_most: 1.9em;
      --_picture: 5em;
    }

    .paper .brief {
      --_most: 3.5em;
    }

    .stack {
      --_step: 0.1em;
    }
  `)}

  ${sideways(css`
    .desk {
      grid-template:
        'again stack good' 1fr
        / var(--_heap) minmax(0, 1fr) var(--_heap);
      gap: 0.8em;
      width: min(100%, 36em);
      padding-bottom: 1em;
    }

    .pencil {
      display: none;
    }

    .actions .button {
      flex-basis: 100%;
      max-width: none;
    }
  `)}

  ${cramped(css`
    .desk {
      grid-template: 'stack' 1fr / minmax(0, 1fr);
      padding-bottom: 1em;
    }

    .pile,
    .pencil {
      display: none;
    }

    .status {
      min-height: 1.6em;
    }
  `)}
`;
