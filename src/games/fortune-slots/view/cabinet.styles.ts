import { css } from 'lit';
import { cramped, short, sideways } from '../../../design/layouts.js';

export const cabinetStyles = css`
  .cabinet {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    justify-self: center;
    width: min(100%, 24em);
  }

  .sign {
    /* An arch, unless the brand's corners are nearly square. */
    --_arch: clamp(var(--_radius), (var(--_radius) - 0.4em) * 24, 50%);
    --_rise: clamp(var(--_radius), (var(--_radius) - 0.4em) * 7.7, 90%);

    display: grid;
    place-items: end center;
    justify-self: center;
    width: 80%;
    height: 4em;
    margin-bottom: -2px;
    padding: 0 1em 0.55em;
    border: var(--fl-border-width, 2px) solid var(--_lights);
    border-radius: var(--_arch) var(--_arch) 0 0 / var(--_rise) var(--_rise) 0 0;
    background: var(
        --fl-scenery,
        radial-gradient(at 50% 100%, var(--_glass) 35%, #0000 80%),
        repeating-conic-gradient(at 50% 130%, #0000 0 6deg, #0005 0 12deg),
        linear-gradient(var(--_paint) 0 0)
      )
      var(--_glass);
    box-shadow: var(--fl-scenery, 0 0 2em -0.5em var(--_lights));
  }

  .sign b {
    color: color-mix(in srgb, var(--_lights) 55%, #fff);
    font-size: min(1.8em, min(72cqi, 17em) / max(var(--_length), 9));
    font-weight: 900;
    line-height: 1;
    letter-spacing: 0.04em;
    text-shadow: var(--fl-scenery, 0 2px #0009, 0 0 0.6em var(--_lights));
    text-transform: uppercase;
    white-space: nowrap;
    font-family: var(--fl-heading-font-family, inherit);
  }

  .body {
    --_foot: calc(var(--_radius) * 0.57);

    position: relative;
    display: grid;
    grid-template: 1fr minmax(0, auto) / minmax(0, 1fr);
    gap: 0.6em;
    padding: 0.7em clamp(0.6em, 3cqi, 1em) 1.3em;
    border-radius: calc(var(--_radius) * 2) calc(var(--_radius) * 2) var(--_foot) var(--_foot);
    background: var(
        --fl-scenery,
        linear-gradient(#0000 calc(100% - 0.65em), #0007 0),
        linear-gradient(90deg, #0005, #fff3 4%, #0000 12% 88%, #0005),
        linear-gradient(#0000 40%, #0004)
      )
      var(--_paint);
    box-shadow: var(
      --fl-scenery,
      inset 0 0 0 2px var(--_lights),
      inset 0 0 0 4px #0004,
      0 1em 1.5em -0.75em #000a
    );
  }

  .bezel {
    position: relative;
    display: grid;
    padding: 1.125em;
    border-radius: calc(var(--_radius) * 1.6);
    background: var(--_glass);
    box-shadow: 0 1px #fff4;
  }

  .bulbs {
    position: absolute;
    inset: 0.5em;
    display: var(--fl-scenery, block);
    width: calc(100% - 1em);
    height: calc(100% - 1em);
    overflow: visible;
    fill: none;
    stroke: color-mix(in srgb, var(--_lights) 45%, #fff);
    stroke-width: 0.4em;
    stroke-linecap: round;
    stroke-dasharray: 0 2;
    filter: drop-shadow(0 0 3px var(--_lights));
    /* Or the glow would be drawn afresh, with all behind it, each time that they start to blink. */
    will-change: opacity;
  }

  .bulbs rect {
    rx: calc(var(--_radius) * 1.15);
  }

  .odd {
    stroke: var(--_lights);
    stroke-dashoffset: 1;
  }

  .spinning .bulbs {
    animation: blink 0.4s steps(2, jump-none) infinite;
  }

  .won .bulbs {
    animation: blink 0.4s steps(2, jump-none) 8;
  }

  .cabinet .odd {
    animation-direction: reverse;
  }

  @keyframes blink {
    to {
      opacity: 0.2;
    }
  }

  .deck {
    display: flex;
    gap: 0.5em;
  }

  .display {
    display: grid;
    flex: 1;
    place-items: center;
    height: 2.75em;
    padding: 0 0.6em;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_glass);
    box-shadow:
      inset 0 2px 4px #000,
      0 1px #fff4;
    color: color-mix(in srgb, var(--_lights) 55%, #fff);
  }

  .display span {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.9em;
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  .info {
    width: 2.2em;
    border-radius: calc(var(--_radius) * 1.3);
    background: var(--fl-scenery, radial-gradient(at 35% 25%, #fffb, #0000 60%)) var(--_lights);
    box-shadow: var(--fl-scenery, inset 0 -3px #0003, 0 2px 4px #0008);
    color: var(--_glass);
    font-size: 1.25em;
    font-weight: 900;
    transition: transform var(--_duration) var(--_ease);
  }

  .info:hover {
    transform: scale(1.06);
  }

  .info:active {
    transform: scale(0.94);
  }

  .window {
    min-height: 12em;
  }

  /*
   * In play, its least height is known. Measuring it would lay out every symbol several times over,
   * at each change of text.
   */
  @supports selector(:has(a)) {
    .stage:has(> .in-play) {
      flex-basis: 0px;
      min-height: var(--_least-height, 23.5em);
    }

    .in-play :is(.body, .bezel, .window) {
      grid-template-rows: minmax(0, 1fr);
    }
  }

  .booth .window {
    min-height: 3em;
  }

  .long .bezel,
  .with-coupon .sign {
    display: none;
  }

  .long .body,
  .with-coupon {
    grid-template-rows: minmax(0, 1fr);
  }

  .long .fault {
    min-height: 1.5em;
  }

  .with-coupon .window {
    min-height: 0;
  }

  .booth .cell {
    padding: 0.2em;
  }

  ${short(css`
    .stage {
      --_least-height: 0;
    }

    .sign {
      width: 70%;
      height: 2.3em;
      padding-bottom: 0.3em;
    }

    .sign b {
      font-size: min(1.15em, min(56cqi, 13em) / max(var(--_length), 9));
    }

    .body {
      gap: 0.35em;
      padding: 0.45em 0.6em 0.9em;
    }

    .window {
      min-height: 0;
    }

    .cell {
      padding: 0.2em;
    }

    /* The first screen's reels take what the form leaves, and go if that is too little. */
    .booth .bezel {
      container-type: size;
      padding: 0;
    }

    .booth .window {
      min-height: 0;
      margin: 1.05em;
    }

    @container (height < 3.6em) {
      .booth .bezel > * {
        display: none;
      }
    }
  `)}

  ${sideways(css`
    .cabinet {
      width: min(100%, 24em, 100cqb);
    }

    .booth {
      width: min(100%, 28em);
    }
  `)}

  ${cramped(css`
    .sign {
      height: 1.8em;
      padding-bottom: 0.15em;
    }

    /* The greeting gives the reels its row, and the odds' button stands beside them. */
    .cabinet:not(.booth) .body {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
    }

    .deck {
      align-self: end;
    }

    .display {
      display: none;
    }

    .info {
      width: max(44px, 2.2em);
      aspect-ratio: 1;
    }
  `)}
`;
