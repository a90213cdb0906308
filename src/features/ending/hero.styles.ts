import { css } from 'lit';

/** The score in its ring, and the rounds' marks, which arrive one after another. */
export const heroStyles = css`
  .ending-hero {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: calc(var(--_medal) * 0.07);
    padding-inline: 0.5em;
    direction: ltr;
  }

  .ending-art {
    position: relative;
    container-type: inline-size;
    display: var(--fl-scenery, block);
    flex: 0 1 calc(var(--_medal) * 0.66);
    min-width: 0;
    rotate: -9deg;
    animation: ending-pop 500ms 300ms var(--_ease) backwards;
  }

  .ending-medal + .ending-art {
    rotate: 9deg;
  }

  .ending-medal {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--_medal);
    height: var(--_medal);
    animation: ending-pop 500ms var(--_ease);
  }

  .ending-medal > svg {
    position: absolute;
    inset: 0;
    rotate: -90deg;
    fill: none;
    stroke: var(--_track);
    stroke-width: 8;
  }

  .ending-medal circle:first-child {
    fill: var(--_ground);
  }

  .ending-medal p {
    position: relative;
  }

  .ending-medal circle + circle {
    stroke: var(--_highlight);
    stroke-dasharray: var(--_share) 2;
    stroke-linecap: round;
    animation: ending-fill 900ms 200ms var(--_ease) backwards;
  }

  .ending-medal b {
    display: block;
    font-size: calc(var(--_medal) * min(0.42, 1.05 / var(--_digits)));
    font-weight: 800;
    line-height: 1;
    letter-spacing: -0.03em;
    white-space: nowrap;
    font-family: var(--fl-heading-font-family, inherit);
  }

  .ending-medal span {
    display: block;
    color: var(--_muted);
    font-size: max(0.6875em, var(--_medal) * 0.09);
    font-weight: 600;
    line-height: 1.1;
  }

  .ending-sparks {
    position: absolute;
    inset: 0;
    display: var(--fl-scenery, block);
  }

  .ending-sparks i {
    position: absolute;
    top: 44%;
    left: 48.5%;
    width: 3%;
    height: 12%;
    border-radius: 1em;
    background: var(--_highlight);
    opacity: 0;
    rotate: calc(var(--_place) * 22.5deg);
    animation: ending-spark 900ms 700ms ease-out;
  }

  .ending-sparks i:nth-child(odd) {
    scale: 0.85;
  }

  .ending-marks {
    --_mark: clamp(1.9em, min(10cqb, 11cqi), 3em);

    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--_mark) * 0.22);
  }

  .ending-many {
    --_mark: 1.5em;
  }

  .ending-mark {
    display: grid;
    flex: none;
    width: var(--_mark);
    height: var(--_mark);
    border-radius: 50%;
    box-shadow: inset 0 0 0 2px var(--_line);
    animation: ending-pop 400ms calc(250ms + var(--_place) * 90ms) var(--_ease) backwards;
  }

  .ending-named {
    --_mark: 1.5em;

    display: flex;
    align-items: center;
    gap: 0.4em;
    max-width: 100%;
    padding: 0.25em;
    padding-inline-end: 0.7em;
    border-radius: calc(var(--_radius) * 1.2);
    background: var(--_tint);
    font-weight: 600;
    overflow-wrap: anywhere;
    text-align: start;
  }

  .ending-mark b {
    display: grid;
    place-items: center;
    border-radius: 50%;
    line-height: 1;
  }

  .ending-mark svg {
    width: 70%;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .ending-mark[data-outcome='win'] b {
    background: var(--fl-right, var(--_accent));
    color: var(--_on-right, var(--_on-accent));
  }

  .ending-mark[data-outcome='loss'] b {
    background: var(--fl-wrong);
    color: var(--_on-wrong);
  }

  .ending-mark[data-outcome='late'] b {
    box-shadow: inset 0 0 0 2px var(--fl-right, var(--_accent));
  }

  /* On a colour that may be any, the sign stands on a badge with a ring. */
  .ending-swatch {
    place-items: end;
    box-shadow: inset 0 0 0 1px #8885;
  }

  .ending-swatch[data-outcome] b {
    width: 1.55em;
    height: 1.55em;
    margin: -0.25em;
    background: var(--fl-right, #fff);
    box-shadow: 0 0 0 1.5px;
    color: var(--_on-right, #191919);
    font-size: calc(var(--_mark) * 0.32);
  }

  .ending-swatch[data-outcome='loss'] b {
    background: var(--fl-wrong, #191919);
    color: var(--_on-wrong, #fff);
  }

  @keyframes ending-pop {
    from {
      opacity: 0;
      transform: scale(0.5);
    }

    65% {
      transform: scale(1.08);
    }
  }

  @keyframes ending-fill {
    from {
      stroke-dasharray: 0 2;
    }
  }

  @keyframes ending-spark {
    from {
      opacity: 1;
      transform: translateY(-480%);
    }

    to {
      transform: translateY(-800%) scaleY(0.3);
    }
  }
`;
