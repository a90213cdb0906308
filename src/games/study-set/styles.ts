import { css } from 'lit';
import { cramped, short, sideways } from '../../design/layouts.js';

export const styles = css`
  .base {
    --_game-surface: var(--fl-set-surface);
    --_game-text: var(--fl-set-text);
    --_game-accent: var(--fl-set-accent);
    --_own-surface: light-dark(#faf5ec, #201b17);
    --_own-text: light-dark(#33261a, #f7efe3);
    --_own-accent: light-dark(#0d6b6b, #6fd6cd);
    --_plank: color-mix(in srgb, var(--_brand-accent, #c98a3c) 65%, var(--_surface));
    /* What the games' thumbnails are painted in. Without a brand, each keeps its own colours. */
    --_mini-ground: color-mix(in srgb, var(--_accent) 14%, var(--_brand-surface));
    --_mini-wash: color-mix(in srgb, var(--_accent) 25%, var(--_brand-paper));
    --_mini-ink: color-mix(in srgb, var(--_brand-paper) 0%, var(--_text));
    --_mini-on-accent: color-mix(in srgb, var(--_brand-accent) 0%, var(--_on-accent));
    --_mini-tint: color-mix(in srgb, var(--_brand-accent) 12%, #fff);
  }

  /* The open game brings a frame of its own, which takes the place of this one. */
  .base[data-in-game] {
    display: flex;
    padding: 0;
    box-shadow: none;
  }

  [data-in-game] > :is(.header, .status, .controls) {
    display: none;
  }

  .base[data-in-game] > .stage {
    grid-template-rows: minmax(0, 1fr);
    overflow: visible;
  }

  .open-game {
    max-width: none;
  }

  .back {
    margin-inline-end: -0.6em;
    max-height: none;
  }

  [dir='rtl'] .back svg {
    scale: -1 1;
  }

  .known {
    display: flex;
    height: 0.5em;
    overflow: hidden;
    border-radius: var(--_radius);
    background: var(--_track);
    forced-color-adjust: none;
  }

  .known > * {
    transition: flex-grow calc(var(--_duration) * 3) var(--_ease);
  }

  .known i {
    background: var(--_accent);
  }

  .known i + i {
    opacity: 0.45;
  }

  [part='games'] {
    --_columns: 2;
    --_cover: 1.9;

    display: flex;
    flex-wrap: wrap;
    place-content: center;
    row-gap: calc(var(--_space) * 0.6);
    margin: 0;
    padding: 0.5em 0 0.2em;
    list-style: none;
  }

  [part='games'] > li {
    display: grid;
    flex: 1 0 calc(100% / var(--_columns));
    min-width: 0;
  }

  [part='games']:is([data-count='1'], [data-count='2'], [data-count='3'], [data-count='4']) {
    --_cover: 1.5;
    --_widest: 12.5em;
  }

  @container (width >= 28em) {
    [part='games']:not([data-count='4']) {
      --_columns: 3;
      --_cover: 1.5;
      --_widest: 12.5em;

      row-gap: calc(var(--_space) * 1.5);
    }
  }

  .box {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    border-radius: calc(var(--_radius) * 0.6);
    outline-offset: -2px;
    line-height: 1.2;
  }

  .cover {
    position: relative;
    /* Three rows of two must fit the usual height. */
    width: min(100cqi / var(--_columns) - 1.2em, var(--_widest, 8.5em));
    transition: translate var(--_duration) var(--_ease);
  }

  .thumbnail {
    aspect-ratio: var(--_cover);
    border-radius: calc(var(--_radius) * 0.7) calc(var(--_radius) * 0.7) calc(var(--_radius) * 0.2)
      calc(var(--_radius) * 0.2);
    outline: var(--fl-border-width, 1px) solid var(--_line);
    box-shadow: var(--fl-shadow, 0.15em 0.1em 0.4em #0003);
  }

  .thumbnail [rx] {
    rx: min(5px, var(--_radius));
  }

  /* The planks of neighbours meet, and make one shelf. */
  .box b::before {
    content: '';
    position: relative;
    display: block;
    height: 0.5em;
    margin-bottom: 0.3em;
    background: linear-gradient(#fff4 35%, #0000 0) var(--_plank);
    box-shadow: 0 0.3em 0.3em -0.2em #0005;
  }

  .box b {
    width: 100%;
    font-size: 0.9375em;
  }

  .about {
    color: var(--_muted);
    font-size: 0.8125em;
  }

  .flag {
    position: absolute;
    top: -0.5em;
    padding: 0.15em 0.7em;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: var(--_accent);
    box-shadow: 0 0 0 2px var(--_surface);
    color: var(--_on-accent);
    font-size: 0.8125em;
    font-weight: 700;
  }

  .tick {
    position: absolute;
    top: -0.4em;
    inset-inline-end: -0.4em;
    width: 1.6em;
    fill: var(--_right);
    stroke: var(--_on-right, #fff);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .tick path {
    fill: none;
    stroke-width: 2.5;
  }

  @media (hover: hover) {
    .box:not([aria-disabled]):hover .cover {
      translate: 0 -0.3em;
    }
  }

  .box[aria-disabled] .thumbnail {
    opacity: 0.6;
  }

  .box[aria-busy='true'] .cover {
    animation: wait 700ms ease-in-out infinite alternate;
  }

  ${short(css`
    .base [part='games'] {
      --_columns: 3;
      --_cover: 1.7;

      row-gap: calc(var(--_space) * 0.5);
    }

    .cover {
      max-width: 7.5em;
    }

    .box b {
      font-size: 0.8125em;
    }
  `)}

  ${sideways(css`
    .cover {
      width: 17cqi;
    }
  `)}

  ${cramped(css`
    .base [part='games'] {
      --_cover: 2.6;
    }
  `)}

  @keyframes wait {
    to {
      opacity: 0.5;
    }
  }
`;
