import { css } from 'lit';

export const prizeStyles = css`
  .veil,
  .outline {
    pointer-events: none;
  }

  .veil {
    fill: #fffdf7;
    opacity: 0;
  }

  .cheered .veil {
    animation: veil 2.4s;
  }

  .outline {
    fill: none;
    stroke: #fff;
    stroke-linejoin: round;
  }

  .plaque {
    --_height: 15cqi;

    position: absolute;
    inset: auto 9% 0;
    z-index: 1;
    min-height: calc(var(--_height) + 1.6cqi);
    overflow: hidden;
    border-radius: calc(var(--_radius) * 1.2);
    background: #fffdf7;
    border: var(--fl-border-width, 0.8cqi) solid var(--_paint);
    box-shadow: var(
      --fl-shadow,
      var(--fl-scenery, inset 0 0 0 0.7cqi var(--_lights), 0 1.5cqi 4cqi #0007)
    );
    color: #1d1a24;
  }

  .prize,
  .names p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2cqi;
    padding: 1cqi 3cqi;
  }

  .prize {
    inset-inline: 0;
    width: fit-content;
    min-width: 66%;
    max-width: 90%;
    margin-inline: auto;
    padding-inline: 4cqi;
    animation: pop 0.45s cubic-bezier(0.3, 1.5, 0.5, 1);
  }

  .prize img {
    width: 13cqi;
    height: 13cqi;
    object-fit: contain;
  }

  .plaque b {
    display: -webkit-box;
    overflow: hidden;
    font-size: clamp(5.2cqi, 80cqi / var(--_length), 10cqi);
    font-weight: 900;
    line-height: 1.3;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    font-family: var(--fl-heading-font-family, inherit);
  }

  .passing {
    height: 0;
  }

  .names p {
    height: var(--_height);
  }

  .names b {
    -webkit-line-clamp: 2;
  }

  @keyframes veil {
    12%,
    70% {
      opacity: 0.55;
    }
  }

  @keyframes pop {
    from {
      opacity: 0;
      transform: scale(0.6);
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .passing {
      display: none;
    }
  }
`;
