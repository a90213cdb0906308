import { css } from 'lit';

/**
 * What study games share. Text is sized by its length, between `--_least` and `--_most`: `--_scale`
 * says how fast it grows, and `--_room` is the width that its longest word has.
 */
export const studyStyles = css`
  .base {
    --_brand-paper: color-mix(in srgb, var(--_brand-surface) 88%, #fff);
    --_plain-paper: color-mix(in srgb, var(--_surface) 88%, var(--_text));
    --_paper: var(--_brand-paper, var(--_own-paper, var(--_plain-paper)));
    --_ink: var(--_text);
    --_back: var(--_accent);
    --_second-paper: color-mix(in srgb, var(--_accent) 12%, var(--_paper));
    --_right: var(--fl-right, #0b7a45);
    --_wrong: var(--fl-wrong, #c22f3c);
  }

  .stage {
    grid-template-rows: auto 1fr;
    gap: calc(var(--_space) * 0.8);
  }

  .progress {
    height: 0.4em;
    overflow: hidden;
    border-radius: var(--_radius);
    background: var(--_track);
    forced-color-adjust: none;
  }

  /* It would show at the ending's corners. */
  [inert] > .progress {
    visibility: hidden;
  }

  .progress i {
    display: block;
    height: 100%;
    background: var(--_accent);
    transform-origin: left;
    transition: scale calc(var(--_duration) * 2) var(--_ease);
  }

  [dir='rtl'] .progress i {
    transform-origin: right;
  }

  .face {
    gap: 0.3em;
    min-width: 0;
    height: auto;
  }

  .face img,
  .face .speaker {
    flex: none;
    height: var(--_picture, 4em);
  }

  .face .speaker {
    max-height: 3em;
  }

  .caption {
    container-type: normal;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    overflow: visible;
  }

  .caption > * {
    font-size: min(
      clamp(var(--_least, 0.9375em), var(--_fill) * var(--_scale, 0.06em), var(--_most, 1.35em)),
      max(var(--_room, 80cqi) / var(--_word), 0.875em)
    );
    line-height: 1.2;
  }

  .caption :is(sub, sup) {
    line-height: 0;
  }

  .caption :is(sub, sup, rt) {
    font-size: max(12px, 0.6em);
  }

  .listen {
    margin: 0;
  }

  .listen .speaker {
    height: auto;
  }

  /* The review tells more than a row of marks. */
  .base [part~='marks'] {
    display: none;
  }

  [inert] > [part~='progress'] {
    visibility: hidden;
  }

  [part~='practise'] {
    justify-self: center;
  }
`;
