import { css } from 'lit';
import { short, sideways } from '../../design/layouts.js';
import { inkedPaletteStyles } from '../../design/palette-ink.styles.js';

/** The colours, and where the wheel and whatever is shown with it stand. */
export const styles = css`
  ${inkedPaletteStyles}

  .base {
    --_game-surface: var(--fl-wheel-surface);
    --_game-text: var(--fl-wheel-text);
    --_game-accent: var(--fl-wheel-accent);
    --_own-surface: light-dark(#d3eefc, #1b2452);
    --_own-text: light-dark(#182250, #fff8ea);
    --_own-accent: light-dark(#cf1b48, #ffc83d);
    --_paint: var(--fl-wheel-rim, var(--_brand-deep, #cf1b48));
    --_lights: var(--fl-wheel-lights, var(--_brand-light, #ffc83d));
    --_form-edge: var(--_paint);

    /* Without a palette, a brand's slices are four tones of its accent. Without a brand, all of these are unset. */
    --_brand-pale: color-mix(in srgb, var(--_brand-accent) 10%, #fff);
    --_brand-light: color-mix(in srgb, var(--_brand-accent) 38%, #fff);
    --_brand-deep: color-mix(in srgb, var(--_brand-accent) 44%, #000);
    --_on-brand: color-mix(in srgb, var(--_brand-accent) 0%, var(--_on-accent));

    --_tone-0: var(--_palette-1, var(--_brand-accent, #dc2350));
    --_tone-1: var(--_palette-2, var(--_brand-pale, #ffd23f));
    --_tone-2: var(--_palette-3, var(--_brand-deep, #087f8c));
    --_tone-3: var(--_palette-4, var(--_brand-light, #fff3dc));
    --_tone-4: var(--_palette-5, var(--_brand-accent, #2b62d9));
    --_tone-5: var(--_palette-6, var(--_brand-pale, #ff9f45));
    --_tone-6: var(--_palette-7, var(--_brand-deep, #7a3fc4));
    --_tone-7: var(--_palette-8, var(--_brand-light, #a5e887));
    --_ink-0: var(--_on-palette-1, var(--_on-brand, #fff));
    --_ink-1: var(--_on-palette-2, #1d1a24);
    --_ink-2: var(--_on-palette-3, #fff);
    --_ink-3: var(--_on-palette-4, #1d1a24);
    --_ink-4: var(--_on-palette-5, var(--_on-brand, #fff));
    --_ink-5: var(--_on-palette-6, #1d1a24);
    --_ink-6: var(--_on-palette-7, #fff);
    --_ink-7: var(--_on-palette-8, #1d1a24);

    /* Or confetti, and the corners of the turned disc, would make the page scroll. */
    overflow: clip;
    background-image: var(
      --fl-scenery,
      linear-gradient(
        color-mix(in srgb, var(--_brand-accent, #2d9cf0) 20%, transparent),
        transparent 70%
      )
    );
    --_ending-ground: color-mix(in srgb, var(--_surface) 90%, #fff);
    --_ending-edge: 0 0 0 var(--fl-border-width, 0.3em) var(--_accent);
  }

  /* The fair covers the whole frame. */
  .stage {
    position: static;
    /* Measuring it would lay the wheel out at no size, and then again, at each change of text. */
    flex-basis: 0px;
    grid-template-rows: minmax(0, 1fr);
    min-height: 0;
    overflow: visible;
  }

  /* The wheel takes what room there is, and asks for none. */
  .room {
    position: relative;
    min-height: 0;
  }

  .scene {
    container: scene / size;
    position: absolute;
    inset: 0;
  }

  /* The wheel, and the form, the odds or a coupon: over its foot, or beside it where there is room. */
  .pitch {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .place {
    container-type: size;
    position: relative;
    flex: 1 1 0;
  }

  .rig {
    --_wheel: min(100cqi, 100cqb / 1.15);

    bottom: calc((100cqb - var(--_wheel) * 1.15) / 3);
    left: calc(50% - var(--_wheel) / 2);
  }

  .panel {
    z-index: 2;
    display: flex;
    flex-direction: column;
    align-self: center;
    width: min(100%, 24em);
    min-height: 0;
    padding: 2px;
  }

  @container scene (width < 28em) or (aspect-ratio < 1.25) {
    /* A wheel that would be tiny peeps out from behind the panel instead. */
    .with-panel .rig {
      --_wheel: min(100cqi, max(100cqb / 1.02, 9em));

      top: max(0px, 100cqb - var(--_wheel) * 1.04);
      bottom: auto;
    }

    .with-panel .stand,
    .with-panel .plaque {
      display: none;
    }
  }

  @container scene (width >= 28em) and (aspect-ratio >= 1.25) {
    .with-panel {
      flex-direction: row;
      justify-content: center;
      gap: 1em;
    }

    .with-panel .place {
      max-width: calc(100cqb / 1.15);
    }

    .panel {
      width: min(18.5em, 52%);
      max-height: 100%;
    }
  }

  [data-phase='register']:not([data-ended]) > .controls {
    display: none;
  }

  .controls {
    flex-wrap: nowrap;
  }

  @container (width >= 36em) {
    .status {
      min-height: 1.6em;
    }
  }

  [part~='spin'] {
    flex: 0 1 11em;
    min-width: min-content;
    /* Fading at each end of a spin would keep the main thread drawing frames. */
    transition-property: transform;
  }

  [part~='show-odds'] {
    flex: none;
    background: var(--_surface);
  }

  .controls > [part~='restart'] {
    flex: 0 0 auto;
    max-width: 9em;
    padding-inline: 0.7em;
    background: var(--_surface);
  }

  /* A third button may need a row of its own. */
  @supports selector(:has(a)) {
    .controls:has(> :is([part~='restart'], a)) {
      flex-wrap: wrap;
    }

    .controls:has(> :is([part~='restart'], a)) > [part~='spin'] {
      flex: 1 1 5em;
      max-width: 11em;
    }

    /* The question has the row to itself. */
    .controls:has(> .confirmation) > .button {
      display: none;
    }
  }

  ${short(css`
    .status {
      min-height: 1.3em;
    }
  `)}

  ${sideways(css`
    [data-phase='register'] {
      --_side: 10em;
    }

    .status {
      font-size: 1.15em;
    }

    [part~='spin'] {
      flex-basis: auto;
    }
  `)}
`;
