import { css } from 'lit';

export const confettiStyles = css`
  .confetti {
    display: var(--fl-scenery, block);
    pointer-events: none;
  }

  .confetti i {
    position: absolute;
    top: 8%;
    left: 49%;
    width: 2.2cqi;
    height: 3.4cqi;
    opacity: 0;
    /* Where it ends. In the keyframes, these would be parsed again at every frame. */
    translate: calc(var(--_spread) * 78cqi) calc(12cqi - var(--_lift) * 22cqi);
    transform: translateY(88cqi) rotate3d(1, var(--_spread), 0.6, 1080deg);
    animation:
      scatter calc(1.9s + var(--_lift) * 0.9s) cubic-bezier(0.1, 0.7, 0.3, 1),
      fall calc(1.9s + var(--_lift) * 0.9s);
  }

  .confetti b {
    position: absolute;
    inset: 0;
    border-radius: 0.5cqi;
    box-shadow: 0 0 0 0.25cqi #fffc;
  }

  .confetti b:first-of-type {
    transform: translate(-9cqi, -4cqi) rotate(50deg);
  }

  .confetti b:last-of-type {
    transform: translate(7cqi, -7cqi) rotate(-70deg);
  }

  @keyframes scatter {
    from {
      translate: none;
    }
  }

  @keyframes fall {
    from {
      transform: none;
      animation-timing-function: cubic-bezier(0.35, 0, 0.75, 0.65);
    }

    0%,
    80% {
      opacity: 1;
    }
  }
`;
