import { css } from 'lit';

export const casinoStyles = css`
  .table.casino {
    grid-template-rows: 1fr auto 1fr auto;
    padding-bottom: 0.4em;
  }

  .casino:has(.showpiece) {
    grid-template-rows: 1fr 0 auto auto;
  }

  .casino .print {
    max-width: 28em;
  }

  .hands:has(.seat + .seat) {
    gap: 0.25em;
    padding-inline: max(0px, 8cqi - 2em);
  }

  .hands .seat:not(:only-child) {
    max-width: 14em;
  }

  .hands .seat:not(:only-child) .name {
    display: none;
  }

  .table:has(.hands > :nth-child(3)) .plate {
    --_stake-size: 28px;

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
    --_clay: #2757b3;

    display: grid;
    place-items: center;
    width: var(--_size, 44px);
    height: var(--_size, 44px);
    border-radius: 50%;
    background:
      radial-gradient(
        closest-side,
        var(--_clay) 64%,
        #fffa 66% 70%,
        var(--_clay) 72% 79%,
        #0000 81%
      ),
      repeating-conic-gradient(from -9deg, #fff 0 18deg, var(--_clay) 0 60deg);
    box-shadow:
      inset 0 0 0 1px #0003,
      0 2px color-mix(in srgb, var(--_clay) 55%, #000),
      0 3px 5px #0007;
    color: #fff;
    font-size: calc(var(--_size, 44px) / max(2.9, var(--_digits) * 1.08));
    font-weight: 800;
    letter-spacing: -0.03em;
    white-space: nowrap;
    forced-color-adjust: none;
  }

  .rank-2 {
    --_clay: #c02434;
  }

  .rank-3 {
    --_clay: #7439a8;
  }

  .rank-4 {
    --_clay: #20242e;
  }

  .stake {
    --_size: var(--_stake-size, 34px);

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
    width: 44px;
    padding: 5px;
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
    min-height: 48px;
    padding: 0 clamp(1px, 3cqi - 7px, 1em);
    font-size: clamp(11px, 3.8cqi, 1em);
    word-break: keep-all;
  }

  @container (max-width: 34em) {
    .table.casino:has(.hands > :nth-child(3)) {
      grid-template-rows: 1fr auto 2fr auto;
    }

    .hands:has(.seat:nth-child(3)) {
      flex-wrap: wrap;
    }

    .hands:has(.seat:nth-child(3)) .seat {
      flex: 0 1 48%;
    }
  }

  @container (max-width: 26em) {
    .readout:has([part='chips']) ~ .tally {
      display: none;
    }
  }
`;
