import { css } from 'lit';
import { short, sideways } from '../../design/layouts.js';
import { paletteStyles } from '../../design/palette.styles.js';

export const styles = css`
  ${paletteStyles}

  .base {
    --_game-surface: var(--fl-memory-surface);
    --_game-text: var(--fl-memory-text);
    --_game-accent: var(--fl-memory-accent);
    --_own-surface: light-dark(#eefad2, #0b2a22);
    --_own-text: light-dark(#10382a, #f1fbe2);
    --_own-accent: light-dark(#0b7d48, #5fd47f);

    /* Each of these four is invalid without a brand, and so gives way to the jungle's own colour. */
    --_brand: var(--fl-memory-accent, var(--fl-accent));
    --_brand-paper: color-mix(in srgb, var(--_brand) 3%, #fff);
    --_brand-ink: color-mix(in srgb, var(--_brand) 14%, #111);
    --_brand-star: color-mix(in srgb, var(--_brand) 55%, var(--_text));
    --_back: var(--fl-memory-back, var(--_brand, #0e8a4f));
    --_paper: var(--fl-memory-card, var(--_brand-paper, #fffdf4));
    --_ending-ground: var(--_surface);
    --_ending-texture: repeating-conic-gradient(
      at 50% 38%,
      color-mix(in srgb, var(--_accent) 7%, #0000) 0 7.5deg,
      #0000 0 15deg
    );
    --_ending-edge: 0 0 0 var(--fl-border-width, 0.2em) var(--_back);
    --_second-paper: color-mix(in srgb, var(--_back) 20%, var(--_paper));
    --_ink: var(--fl-memory-card-text, var(--_card-ink, var(--_brand-ink, #1d2a24)));
  }

  /* The scenery and the confetti fill the whole frame. */
  .stage {
    position: static;
  }

  @supports (color: oklch(from red l c calc(h + 1))) {
    .base {
      --_card-ink: lch(
        from color-mix(in srgb, var(--fl-memory-card) 99%, #fff) clamp(0, (50 - l) * 1000, 100) 0
          0 / 1
      );
    }
  }

  .button:not(.primary) {
    background: color-mix(in srgb, var(--_text) 5%, var(--_surface));
  }

  .readout .reading {
    contain: size layout;
    display: block;
    min-width: 100%;
    height: 1.1em;
    color: inherit;
    font: inherit;
  }

  .muted {
    color: var(--_muted);
    font-size: 0.875em;
    font-weight: 400;
  }

  .won {
    font-size: clamp(1em, 6cqi, 1.3em);
    font-weight: 800;
    line-height: 1.1;
    animation: pop 500ms var(--_ease);
    font-family: var(--fl-heading-font-family, inherit);
  }

  @keyframes pop {
    from {
      transform: scale(0.4);
      opacity: 0;
    }
  }

  .prompt {
    display: flex;
    align-items: center;
    gap: 0.5em;
    font-weight: 700;
  }

  .prompt[inert] {
    visibility: hidden;
  }

  .prompt:not(.setup) .button {
    flex: none;
    text-transform: capitalize;
  }

  .prompt.setup {
    flex-direction: column;
    margin-top: -0.5em;
    padding-bottom: 0.5em;
  }

  .setup #question {
    font-size: clamp(1em, 5cqi, 1.25em);
    font-weight: 800;
  }

  .counts {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: clamp(4px, 1.6cqi, 0.6em);
  }

  .counts .button {
    width: clamp(44px, 14cqi, 3.2em);
    min-width: 0;
    min-height: 2.7em;
    padding: 0;
    font-size: 1.2em;
  }

  /* Six buttons won't fit in a row, so they go in two of three. */
  @container (width < 18em) {
    .counts .button {
      width: 28cqi;
      min-height: 44px;
    }
  }

  ${short(css`
    .prompt.setup {
      gap: 0.3em;
      padding-bottom: 0;
    }

    .counts .button {
      min-height: 44px;
    }
  `)}

  ${sideways(css`
    .prompt {
      flex: 1;
      flex-wrap: wrap;
    }

    #question {
      width: 100%;
    }

    .prompt:not(.setup) .button {
      flex: 1;
    }

    .setup #question {
      font-size: 1em;
    }

    .counts {
      gap: 0.35em;
      width: 100%;
    }

    .counts .button {
      width: 30%;
      padding: 0;
    }

    .won {
      font-size: 1.15em;
    }
  `)}
`;
