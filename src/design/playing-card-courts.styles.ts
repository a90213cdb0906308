import { css } from 'lit';

export const courtStyles = css`
  .court {
    fill: none;
    stroke: var(--_ink);
    stroke-width: 2;
  }

  .panel {
    fill: var(--_dye-pale, #f9efd4);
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
    fill: var(--_dye-pale, #ccd2de);
  }

  .skin {
    fill: var(--_dye-paper, #fbdcbc);
  }

  .ink {
    fill: var(--_ink);
  }

  .red,
  .lips {
    fill: var(--_gem);
  }

  .lips {
    stroke: none;
  }

  .line,
  .stitch {
    fill: none;
  }

  .dot {
    stroke-width: 5;
  }

  .blush {
    stroke: var(--_dye-light, #f5b29b);
    stroke-width: 10;
  }

  .jewel {
    stroke: var(--_gem);
    stroke-width: 7;
  }

  .stitch {
    stroke: #fff;
  }
`;
