import { css } from 'lit';

/** Paints `cardFace` and `cardBack`, which fill the width that they are given. */
export const cardStyles = css`
  .card-art,
  .back-holder {
    /* A brand dresses the courts in its tones. Without one, all that is mixed from it is unset. */
    --_dye: var(--fl-palette-1, var(--_brand-accent, var(--fl-accent)));
    --_dye-paper: color-mix(in srgb, var(--_dye) 2%, #fff);
    --_dye-pale: color-mix(in srgb, var(--_dye) 12%, #fff);
    --_dye-light: color-mix(in srgb, var(--_dye) 38%, #fff);
    --_dye-deep: color-mix(in srgb, var(--_dye) 44%, #222);
    --_dye-ink: color-mix(in srgb, var(--_dye) 8%, #111);
    --_second-dye: var(--fl-palette-2, var(--_dye-deep));
    --_ink: var(--fl-card-black, var(--_dye-ink, #1b2138));
    --_red: var(--fl-card-red, #c8202f);
    --_paper: var(--fl-card-paper, var(--_dye-paper, #fffdf7));
    --_back: var(--fl-card-back, var(--_brand-accent, var(--fl-accent, #9c1c2e)));
    --_corner: calc(var(--fl-radius, 1em) * 2);
  }

  .card-art {
    --_gold: var(--_dye-light, #efbb4b);
    --_gem: var(--_second-dye, var(--_red));
    --_robe: var(--_dye, #2b55a2);
    --_trim: var(--_gem);
    --_suit: var(--_ink);

    display: block;
    width: 100%;
    border-radius: min(8%, var(--_corner)) / min(5.7%, var(--_corner));
    background: var(--_paper);
    outline: 1px solid #0002;
    outline-offset: -1px;
    box-shadow: var(--fl-shadow, -1px 2px 5px #0005);
    fill: var(--_suit);
    font-size: 54px;
    font-weight: 700;
    stroke-linecap: round;
    stroke-linejoin: round;
    text-anchor: middle;
    color-scheme: only light;
    forced-color-adjust: none;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }

  .suit-H,
  .suit-D {
    --_robe: var(--_gem);
    --_trim: var(--_dye, #2b55a2);
    --_suit: var(--_red);
  }

  .suit-C {
    --_robe: var(--_dye, #1c7a62);
  }

  .suit-D {
    --_trim: var(--_dye, #1c7a62);
  }

  .halo {
    fill: none;
    stroke: var(--_gold);
    stroke-width: 2;
  }

  .stitch,
  .beads {
    stroke-dasharray: 0 7.07;
    stroke-width: 4;
  }

  .card-back {
    --_brand-foil: color-mix(in srgb, var(--_brand-accent, var(--fl-accent)) 15%, #fff);
    --_gold: var(--_brand-foil, #efbb4b);

    background: repeating-conic-gradient(from 45deg, #0003 0 25%, #0000 0 50%) center / 14% 10%
      var(--_back);
    fill: var(--_gold);
  }

  .back-holder {
    display: contents;
  }

  /* The author's back, and a copy of it. Important, because pages size and reset their pictures. */
  .back-holder::slotted(*),
  .back-holder > [slot] {
    box-sizing: border-box;
    display: grid;
    place-items: center;
    width: 100% !important;
    height: auto !important;
    margin: 0 !important;
    aspect-ratio: 5 / 7;
    contain: strict;
    border-radius: min(8%, var(--_corner)) / min(5.7%, var(--_corner));
    outline: 3px solid var(--_paper);
    outline-offset: -3px;
    background: var(--_back);
    box-shadow: var(--fl-shadow, -1px 2px 5px #0005);
    color: var(--_paper);
    object-fit: cover;
  }

  .margin {
    fill: none;
    stroke: var(--_paper);
    stroke-width: 22;
  }

  .seal {
    fill: var(--_back);
    stroke: var(--_gold);
    stroke-width: 3;
  }
`;
