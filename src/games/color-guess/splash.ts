import { css, html, type TemplateResult } from 'lit';
import type { Rgb } from './rules.js';

const DROPS = Array.from({ length: 12 }, (_, index) => index);

/** The right colour, once found, washes over the board and throws off drops like wet paint. */
export const renderSplash = (color: Rgb): TemplateResult => html`
  <span class="splash" .style=${`color:rgb(${color.join()})`}>
    ${DROPS.map((place) => html`<i .style=${`--_place:${place}`}></i>`)}
  </span>
`;

export const styles = css`
  .over .room {
    overflow: hidden;
    overflow: clip;
    border-radius: inherit;
  }

  .splash,
  .splash::before,
  .splash i {
    position: absolute;
    inset: 0;
    display: var(--fl-scenery, block);
    border-radius: 50%;
    pointer-events: none;
  }

  /* At rest nothing is left, so that the colours can be compared on a neutral ground. */
  .splash::before,
  .splash i {
    content: '';
    background: currentColor;
    opacity: 0;
  }

  .splash {
    z-index: -1;
  }

  .splash::before {
    animation: wash 1100ms var(--_ease);
  }

  .splash i {
    inset: 41%;
    rotate: calc(var(--_place) * 30deg + 8deg);
    animation: drop 800ms var(--_ease);
  }

  .splash i:nth-child(even) {
    scale: 0.78;
  }

  .splash i:nth-child(3n) {
    scale: 1.2;
  }

  [data-solved] b {
    animation: hop 500ms var(--_ease);
  }

  [data-solved] b + b {
    animation-delay: 80ms;
  }

  [data-solved] b + b + b {
    animation-delay: 160ms;
  }

  @keyframes wash {
    from {
      opacity: 0.6;
    }

    to {
      transform: scale(9);
    }
  }

  @keyframes drop {
    from,
    70% {
      opacity: 1;
    }

    to {
      transform: translateY(-560%) scale(0.45);
    }
  }

  @keyframes hop {
    35% {
      transform: translateY(-0.18em);
    }
  }
`;
