import { css } from 'lit';
import { sideways } from '../../../design/layouts.js';

export const leverStyles = css`
  /* The hub. Its arm and knob are the two pseudo-elements. */
  .lever {
    position: absolute;
    top: 54%;
    display: var(--fl-scenery, block);
    left: 100%;
    width: 2.25em;
    height: 2.75em;
    border-radius: 0 var(--_radius) var(--_radius) 0;
    background: linear-gradient(#0004, #fff9 30%, #0000 55%, #0008) var(--_lights);
    cursor: pointer;
  }

  .lever::before,
  .lever::after {
    content: '';
    position: absolute;
    transform: translate(0);
  }

  .lever::before {
    --_pulled: scaleY(-0.4);

    inset: -6em 0.75em 50% 0.9em;
    border-radius: 1em;
    background: linear-gradient(90deg, #797981, #fff 40%, #57575f);
    box-shadow: 0 0 3px #0009;
    transform-origin: bottom;
  }

  .lever::after {
    --_pulled: translateY(10.3em) scale(1.2);

    inset: -7.2em -0.1em auto 0.05em;
    height: 2.3em;
    border-radius: 50%;
    background: radial-gradient(at 35% 28%, #fffc, #0000 35%, #0006) var(--_paint);
  }

  .spinning .lever::before,
  .spinning .lever::after {
    animation: pull 0.5s ease-in-out;
  }

  @keyframes pull {
    35% {
      transform: var(--_pulled);
    }
  }

  @container (width < 29em) {
    .lever {
      display: none;
    }
  }

  ${sideways(css`
    @container frame (width < 43em) {
      .lever {
        display: none;
      }
    }
  `)}
`;
