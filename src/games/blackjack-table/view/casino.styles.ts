import { css } from 'lit';
import { cramped, short, sideways } from '../../../design/layouts.js';
import { toneStyles } from './tones.styles.js';

export const casinoStyles = css`
  ${toneStyles}

  .table.casino {
    --_print-width: 21em;
    --_chip: max(44px, 2.75em);

    padding-bottom: 0.4em;
  }

  .split {
    gap: 0.25em;
    padding-inline: max(0px, 8cqi - 2em);
  }

  .split .seat {
    max-width: 14em;
  }

  .split .seat .name {
    display: none;
  }

  .crowded .plate {
    --_stake-size: 2.43em;

    gap: 0.35em;
    height: 1.9em;
    padding: 0 0.65em;
    font-size: 0.72em;
  }

  .seat[aria-current] {
    border-radius: var(--_radius);
    background: var(--_tint);
    outline: 2px solid var(--_accent);
  }

  .chip {
    --_clay: var(--_tone-1, #2757b3);
    --_inlay: var(--_on-tone-1, #fff);
    --_across: max(2.9, var(--_digits) * 1.08);

    display: grid;
    place-items: center;
    /* The chip is --_size across, whatever size its digits take. */
    width: calc(var(--_across) * 1em);
    aspect-ratio: 1;
    border-radius: 50%;
    background:
      radial-gradient(
        closest-side,
        var(--_clay) 64%,
        color-mix(in srgb, var(--_inlay) 67%, #0000) 66% 70%,
        var(--_clay) 72% 79%,
        #0000 81%
      ),
      repeating-conic-gradient(from -9deg, var(--_inlay) 0 18deg, var(--_clay) 0 60deg);
    box-shadow:
      inset 0 0 0 1px #0003,
      0 2px color-mix(in srgb, var(--_clay) 55%, #000),
      0 3px 5px #0007;
    color: var(--_inlay);
    font-size: calc(var(--_size, var(--_chip)) / var(--_across));
    font-weight: 800;
    letter-spacing: -0.03em;
    white-space: nowrap;
    color-scheme: only light;
    forced-color-adjust: none;
  }

  .rank-2 {
    --_clay: var(--_tone-2, #c02434);
    --_inlay: var(--_on-tone-2, #fff);
  }

  .rank-3 {
    --_clay: var(--_tone-3, #7439a8);
    --_inlay: var(--_on-tone-3, #fff);
  }

  .rank-4 {
    --_clay: var(--_tone-4, #20242e);
    --_inlay: var(--_on-tone-4, #fff);
  }

  .stake {
    --_size: var(--_stake-size, 2.6em);

    margin-inline-start: -1.2em;
  }

  .rack {
    display: flex;
    justify-content: center;
    gap: clamp(0px, 4cqi - 10px, 0.75em);
    padding: 0.5em 0 2px;
    transition: opacity var(--_duration);
  }

  .rack[inert] {
    opacity: 0.3;
  }

  .rack button {
    border-radius: 50%;
    transition: transform var(--_duration) var(--_ease);
  }

  .rack [aria-disabled] {
    opacity: 0.45;
  }

  @media (hover: hover) {
    .rack button:not([aria-disabled]):hover {
      transform: translateY(-3px);
    }
  }

  .rack button:not([aria-disabled]):active {
    transform: scale(0.92);
  }

  .clear {
    width: var(--_chip);
    padding: 0.3em;
    aspect-ratio: 1;
    background: var(--_deep) content-box;
  }

  .clear svg {
    display: block;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }

  .plays {
    gap: clamp(3px, 1.5cqi, 0.5em);
  }

  .plays .button {
    flex: 1 1 44px;
    max-width: 9em;
    min-height: max(48px, 3em);
    padding: 0 clamp(1px, 3cqi - 7px, 1em);
    font-size: clamp(11px, 3.8cqi, 1em);
    word-break: keep-all;
  }

  @container (max-width: 34em) {
    .crowded {
      flex-grow: 2;
      flex-wrap: wrap;
    }

    .crowded .seat {
      flex: 0 1 48%;
    }
  }

  @container (max-width: 26em) {
    .readout ~ .tally {
      display: none;
    }
  }

  ${short(css`
    .table.casino {
      --_print-width: 19em;
    }

    .rack {
      padding-top: 0.25em;
    }

    .plays .button {
      min-height: max(44px, 2.75em);
    }

    /* Four hands stand in one row, with each one's remark on a tag above its total. */
    .crowded {
      flex-grow: 1.15;
      flex-wrap: nowrap;
      padding-inline: 0;
    }

    .crowded .seat {
      flex: 1 1 0px;
    }

    .crowded .remark {
      position: absolute;
      bottom: 100%;
      left: calc(50% - 0.3em);
      padding: 0 0.4em;
      border-radius: inherit;
      background: inherit;
      translate: -50%;
    }
  `)}

  ${sideways(css`
    .plays {
      gap: inherit;
    }

    .plays .button {
      flex: 1 1 40%;
      max-width: none;
      padding-inline: 0.3em;
      font-size: clamp(12px, 2.3cqi, 1em);
    }

    .readout ~ .tally {
      display: none;
    }

    /* Where the table is wide enough, the chips stand along its side and leave the height to the cards. */
    @container frame (width >= 41em) and (height >= 20em) {
      .table.casino {
        --_bow: min(2.2em, var(--_radius) * 2.5);

        padding-inline: calc(var(--_chip) + 0.7em);
        padding-bottom: 0.6em;
      }

      .rack {
        position: absolute;
        inset-inline-end: 0.4em;
        bottom: 0.5em;
        flex-direction: column;
        gap: clamp(0px, 10cqb - 2em, 0.5em);
        padding: 0;
      }

      .split {
        padding-inline: 0;
      }
    }
  `)}

  ${cramped(css`
    .table.casino {
      --_chip: 2.75em;

      padding-bottom: 0.2em;
    }

    .rack[inert],
    .crowded .stake {
      display: none;
    }

    .crowded .remark {
      position: static;
      padding: 0;
      translate: none;
    }
  `)}
`;
