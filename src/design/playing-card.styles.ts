import { css } from 'lit';

/** Paints `cardFace` and `cardBack`, which fill the width that they are given. */
export const cardStyles = css`
  .card-art {
    --_ink: var(--fl-card-black, #1b2138);
    --_red: var(--fl-card-red, #c8202f);
    --_paper: var(--fl-card-paper, #fffdf7);
    --_back: var(--fl-card-back, var(--_brand-accent, var(--fl-accent, #9c1c2e)));
    --_gold: #efbb4b;
    --_robe: #2b55a2;
    --_trim: var(--_red);
    --_suit: var(--_ink);
    --_corner: calc(var(--fl-radius, 1em) * 2);

    display: block;
    width: 100%;
    border-radius: min(8%, var(--_corner)) / min(5.7%, var(--_corner));
    background: var(--_paper);
    outline: 1px solid #0002;
    outline-offset: -1px;
    box-shadow: -1px 2px 5px #0005;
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
    --_robe: var(--_red);
    --_trim: #2b55a2;
    --_suit: var(--_red);
  }

  .suit-C {
    --_robe: #1c7a62;
  }

  .suit-D {
    --_trim: #1c7a62;
  }

  .court {
    stroke: var(--_ink);
    stroke-width: 2;
  }

  .panel {
    fill: #f9efd4;
    stroke: var(--_gold);
  }

  .robe {
    fill: var(--_robe);
  }

  .trim {
    fill: var(--_trim);
  }

  .gold {
    fill: var(--_gold);
  }

  .white {
    fill: #fff;
  }

  .grey {
    fill: #ccd2de;
  }

  .skin {
    fill: #fbdcbc;
  }

  .ink {
    fill: var(--_ink);
  }

  .red,
  .lips {
    fill: var(--_red);
  }

  .lips {
    stroke: none;
  }

  .line,
  .stitch,
  .halo {
    fill: none;
  }

  .dot {
    stroke-width: 5;
  }

  .blush {
    stroke: #f5b29b;
    stroke-width: 10;
  }

  .jewel {
    stroke: var(--_red);
    stroke-width: 7;
  }

  .halo {
    stroke: var(--_gold);
    stroke-width: 2;
  }

  .stitch,
  .beads {
    stroke-dasharray: 0 7.07;
    stroke-width: 4;
  }

  .stitch {
    stroke: #fff;
  }

  .card-back {
    --_brand-foil: color-mix(in srgb, var(--_brand-accent, var(--fl-accent)) 15%, #fff);
    --_gold: var(--_brand-foil, #efbb4b);

    background: repeating-conic-gradient(from 45deg, #0003 0 25%, #0000 0 50%) center / 14% 10%
      var(--_back);
    fill: var(--_gold);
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
